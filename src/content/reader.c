#include "content/reader.h"

#include "content/written.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 400, FARTHEST_PAIR = 1000000 };

void read_fail(Reader *reader, int line, const char *format, ...) {
    if (reader->failed) {
        return;
    }
    va_list values;
    va_start(values, format);
    problem_set_list(reader->problem, reader->path, line, format, values);
    va_end(values);
    make_printable(reader->problem->text); // it quotes the file
    reader->failed = true;
}

static void list_names(char *list, size_t room, Names names) {
    size_t used = 0;
    for (int i = 0; i < names.count; i++) {
        const bool full = room - used < sizeof(Excerpt) + sizeof ", , ...";
        used += (size_t)snprintf(list + used, room - used, "%s%s", i > 0 ? ", " : "",
                                 full ? "..." : excerpt(names_at(names, i)).text);
        if (full) {
            return;
        }
    }
}

void read_fail_unknown(Reader *reader, int line, const char *what, const char *word, Names known) {
    const char *nearest = names_nearest(known, word);
    if (nearest != NULL) {
        read_fail(reader, line, "unknown %s '%s'; did you mean '%s'?", what, excerpt(word).text,
                  nearest);
        return;
    }
    char choices[700] = "";
    list_names(choices, sizeof choices, known);
    read_fail(reader, line, "unknown %s '%s'; %s%s", what, excerpt(word).text,
              known.count > 0 ? "the choices are " : "remove it", choices);
}

void read_fail_limit(Reader *reader, int line, Limit limit, int most) {
    static const char *const WHAT[] = {[LIMIT_GATES] = "gates in one map",
                                       [LIMIT_LAMPS] = "lamps in one map",
                                       [LIMIT_BRAINS] = "different brains in one scene",
                                       [LIMIT_KINDS] = "kinds of monster"};
    if (!reader->failed) {
        read_fail(reader, line, "the limit is %d %s", most, WHAT[limit]);
        reader->problem->code = (int)limit;
    }
}

bool node_is_empty(const Node *node) {
    return node->kind == NODE_TEXT && node->text[0] == '\0';
}

const Node *node_first(const Node *parent) {
    return parent ? parent->first : NULL;
}

const Node *node_find(const Node *map, const char *key) {
    FOR_EACH_NODE (child, map) {
        if (child->key != NULL && same_name(child->key, key)) {
            return child;
        }
    }
    return NULL;
}

const Node *node_get(const Node *map, const char *key) {
    const Node *node = node_find(map, key);
    return node != NULL && !node_is_empty(node) ? node : NULL;
}

static bool is_readable(const Reader *reader, const Node *node) {
    return node != NULL && !reader->failed;
}

// The line that a reader of the message should look at first.
static int heading_line(const Node *node) {
    return node->key ? node->key_line : node->line;
}

// Fails with "'key' must be <wanted>, not <what is there>".
PRINTF_LIKE(3, 4)
static void fail_wanting(Reader *reader, const Node *node, const char *format, ...) {
    char wanted[160];
    va_list values;
    va_start(values, format);
    vsnprintf(wanted, sizeof wanted, format, values);
    va_end(values);

    char subject[sizeof(Excerpt) + 2] = "this entry";
    if (node->key != NULL) {
        snprintf(subject, sizeof subject, "'%s'", excerpt(node->key).text);
    }
    char found[sizeof(Excerpt) + 2] = "keys with values";
    if (node->kind == NODE_LIST) {
        snprintf(found, sizeof found, "a list of %d", node->count);
    } else if (node->kind == NODE_TEXT) {
        snprintf(found, sizeof found, node_is_empty(node) ? "empty%s" : "'%s'",
                 excerpt(node->text).text);
    }
    read_fail(reader, heading_line(node), "%s must be %s, not %s", subject, wanted, found);
}

static const Node *read_kind(Reader *reader, const Node *node, NodeKind kind) {
    static const char *const WANTED[] = {
        [NODE_TEXT] = "text (in quotes if it has a colon or begins with a bracket)",
        [NODE_LIST] = "a list, with '- ' before each entry",
        [NODE_MAP] = "keys with values, each written as 'key: value'",
    };
    if (is_readable(reader, node) && node->kind != kind) {
        fail_wanting(reader, node, "%s", WANTED[kind]);
    }
    return reader->failed ? NULL : node;
}

static const Node *read_at_most(Reader *reader, const Node *node, NodeKind kind, int most) {
    if (read_kind(reader, node, kind) != NULL && node->count > most) {
        read_fail(reader, heading_line(node),
                  "'%s' has %d entries, but the limit is %d; remove some",
                  excerpt(node->key ? node->key : "-").text, node->count, most);
    }
    return reader->failed ? NULL : node;
}

const Node *read_required(Reader *reader, const Node *map, const char *key) {
    if (read_kind(reader, map, NODE_MAP) == NULL) {
        return NULL;
    }
    const Node *node = node_find(map, key);
    if (node == NULL) {
        read_fail(reader, heading_line(map), "'%s' is missing; add '%s:' with a value", key, key);
    } else if (node_is_empty(node)) {
        read_fail(reader, node->key_line,
                  "'%s' is empty; add a value (a # begins a comment, except below '%s: |')", key,
                  key);
    }
    return reader->failed ? NULL : node;
}

const Node *read_map(Reader *reader, const Node *node, Names keys) {
    FOR_EACH_NODE (child, read_kind(reader, node, NODE_MAP)) {
        if (names_find(keys, child->key) < 0) {
            read_fail_unknown(reader, child->key_line, "key", child->key, keys);
            break;
        }
    }
    return reader->failed ? NULL : node;
}

const Node *read_list(Reader *reader, const Node *node, int most) {
    return read_at_most(reader, node, NODE_LIST, most);
}

const Node *read_any_map(Reader *reader, const Node *node, int most) {
    return read_at_most(reader, node, NODE_MAP, most);
}

const char *read_text(Reader *reader, const Node *node, const char *fallback) {
    return read_kind(reader, node, NODE_TEXT) ? node->text : fallback;
}

static size_t sign_length(const char *text) {
    return text[0] == '-' || text[0] == '+';
}

// What may follow a number's digits: nothing, or something like "e-3".
static bool parse_exponent(const char *text, int *exponent) {
    *exponent = 0;
    if (text[0] != 'e' && text[0] != 'E') {
        return text[0] == '\0';
    }
    const char *digits = text + 1 + sign_length(text + 1);
    const size_t count = strspn(digits, DIGITS);
    *exponent = (int)strtol(text + 1, NULL, 10);
    return count >= 1 && count <= 4 && digits[count] == '\0';
}

// strtod gets "26e-1" for "2,6": without a decimal mark, it reads the same in every locale.
bool parse_number(const char *word, double *number) {
    const size_t sign = sign_length(word);
    const size_t whole = sign + strspn(word + sign, DIGITS);
    const char *fraction = word + whole + (word[whole] == '.' || word[whole] == ',');
    const size_t places = strspn(fraction, DIGITS);
    int exponent;
    if (whole + places == sign || whole + places > LONGEST_NUMBER ||
        !parse_exponent(fraction + places, &exponent)) {
        return false;
    }
    char plain[LONGEST_NUMBER + 16];
    snprintf(plain, sizeof plain, "%.*s%.*se%d", (int)whole, word, (int)places, fraction,
             exponent - (int)places);
    *number = strtod(plain, NULL) + 0.0; // adding zero turns -0 into 0
    return fabs(*number) <= DBL_MAX;     // MinGW's `isfinite` warns of a double
}

// Limits are often floats, and 0.1 is a little below 0.1f: what rounds to a limit is inside.
static bool parse_between(const Node *node, double low, double high, double *number) {
    return parse_number(node->text, number) && (*number >= low || (float)*number == low) &&
           (*number <= high || (float)*number == high);
}

double read_number(Reader *reader, const Node *node, double low, double high, double fallback) {
    double number = fallback;
    if (is_readable(reader, node) && !parse_between(node, low, high, &number)) {
        fail_wanting(reader, node, "a number from %.7g to %.7g", low, high);
    }
    return is_readable(reader, node) ? fmax(low, fmin(number, high)) : fallback;
}

int read_whole(Reader *reader, const Node *node, int low, int high, int fallback) {
    double number = fallback;
    if (is_readable(reader, node) && (!parse_number(node->text, &number) || number < low ||
                                      number > high || number != floor(number))) {
        fail_wanting(reader, node, "a whole number from %d to %d", low, high);
    }
    return reader->failed ? fallback : (int)number;
}

bool read_flag(Reader *reader, const Node *node, bool fallback) {
    if (!is_readable(reader, node)) {
        return fallback;
    }
    const int index = names_find(NAMES("false", "true", "no", "yes", "off", "on"), node->text);
    if (index < 0) {
        fail_wanting(reader, node, "true or false");
        return fallback;
    }
    return index % 2 == 1;
}

int read_choice(Reader *reader, const Node *node, const char *what, Names names, int fallback) {
    if (read_kind(reader, node, NODE_TEXT) == NULL) {
        return fallback;
    }
    const int index = names_find(names, node->text);
    if (index < 0) {
        read_fail_unknown(reader, node->line, what, node->text, names);
        return fallback;
    }
    return index;
}

unsigned read_bits(Reader *reader, const Node *node, const char *what, Names names,
                   unsigned fallback) {
    unsigned bits = node ? 0 : fallback;
    FOR_EACH_NODE (entry, read_list(reader, node, names.count)) {
        bits |= 1U << read_choice(reader, entry, what, names, 0);
    }
    return bits;
}

Vec2 read_pair(Reader *reader, const Node *node, Vec2 fallback) {
    if (!is_readable(reader, node)) {
        return fallback;
    }
    if (node->kind != NODE_LIST || node->count != 2) {
        fail_wanting(reader, node,
                     "two numbers like [2.5, 1.5] (a decimal comma does not work "
                     "inside brackets, so use a point)");
        return fallback;
    }
    const double x = read_number(reader, node->first, -FARTHEST_PAIR, FARTHEST_PAIR, 0);
    const double y = read_number(reader, node->first->next, -FARTHEST_PAIR, FARTHEST_PAIR, 0);
    return reader->failed ? fallback : vec((float)x, (float)y);
}

Colour read_colour(Reader *reader, const Node *node, Colour fallback) {
    if (!is_readable(reader, node)) {
        return fallback;
    }
    const char *text = node->text;
    if (!starts_with_colour(text) || text[7] != '\0') {
        fail_wanting(reader, node, "a colour in quotes, like \"#3fa34d\"");
        return fallback;
    }
    return OPAQUE((Colour)strtoul(text + 1, NULL, 16));
}
