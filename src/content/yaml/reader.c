#include "content/yaml/reader.h"

#include "base/strings.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 400, FARTHEST_PAIR = 1000000 };

void read_fail_in_detail(Reader *reader, int line, const char *cause, const char *for_commands,
                         const Filler *fillers) {
    if (!reader->failed) {
        problem_set(reader->problem, reader->path, line, for_commands, fillers);
        reader->problem->cause = cause;
        reader->failed = true;
    }
}

void read_fail(Reader *reader, int line, const char *cause, const Filler *fillers) {
    read_fail_in_detail(reader, line, cause, cause, fillers);
}

static void list_names(char *list, size_t room, Names names) {
    size_t used = 0;
    for (int i = 0; i < names.count; i++) {
        if (names_at(names, i)[0] == '\0') {
            continue;
        }
        const bool full = room - used < sizeof(Excerpt) + sizeof ", , ...";
        used += (size_t)snprintf(list + used, room - used, "%s%s", used > 0 ? ", " : "",
                                 full ? "..." : excerpt(names_at(names, i)).text);
        if (full) {
            return;
        }
    }
}

void read_fail_unknown(Reader *reader, int line, const char *what, const char *word, Names known) {
    const char *nearest = names_nearest(known, word);
    char choices[600] = "";
    list_names(choices, sizeof choices, known);
    const Excerpt written = excerpt(word);
    const Filler *fillers = WITH(TEXT("what", what), TEXT("word", written.text),
                                 TEXT("choices", nearest ? nearest : choices));
    if (nearest != NULL) {
        read_fail_in_detail(reader, line, "'{word}' is not known here; did you mean '{choices}'?",
                            "unknown {what} '{word}'; did you mean '{choices}'?", fillers);
    } else if (known.count > 0) {
        read_fail_in_detail(reader, line, "'{word}' is not known here; the choices are {choices}",
                            "unknown {what} '{word}'; the choices are {choices}", fillers);
    } else {
        read_fail_in_detail(reader, line, "'{word}' is not known here; remove it",
                            "unknown {what} '{word}'; remove it", fillers);
    }
}

void read_fail_limit(Reader *reader, int line, Limit limit, int most) {
    static const char *const CAUSES[] = {
        [LIMIT_GATES] = TRANSLATABLE("the limit is {most} gates in one map"),
        [LIMIT_LAMPS] = TRANSLATABLE("the limit is {most} lamps in one map"),
        [LIMIT_BRAINS] = TRANSLATABLE("the limit is {most} different brains in one scene"),
        [LIMIT_KINDS] = TRANSLATABLE("the limit is {most} kinds of monster")};
    if (!reader->failed) {
        read_fail(reader, line, CAUSES[limit], WITH(NUMBER("most", most)));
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

// A command also says what is there instead.
static void fail_wanting(Reader *reader, const Node *node, const char *cause, double low,
                         double high) {
    char found[sizeof(Excerpt) + 2] = "keys with values";
    if (node->kind == NODE_LIST) {
        snprintf(found, sizeof found, "a list of %d", node->count);
    } else if (node->kind == NODE_TEXT) {
        snprintf(found, sizeof found, node_is_empty(node) ? "empty%s" : "'%s'",
                 excerpt(node->text).text);
    }
    char for_commands[256];
    snprintf(for_commands, sizeof for_commands, "%s%s, not {found}",
             node->key ? "'{key}'" : "this entry", cause + strlen("'{key}'"));
    const char *key = node->key ? node->key : node->text[0] != '\0' ? node->text : "-";
    read_fail_in_detail(
        reader, heading_line(node), cause, for_commands,
        WITH(EXCERPT("key", key), NUMBER("low", low), NUMBER("high", high), TEXT("found", found)));
}

static const Node *read_kind(Reader *reader, const Node *node, NodeKind kind) {
    static const char *const CAUSES[] = {
        [NODE_TEXT] = TRANSLATABLE(
            "'{key}' must be text (in quotes if it has a colon or begins with a bracket)"),
        [NODE_LIST] = TRANSLATABLE("'{key}' must be a list, with '- ' before each entry"),
        [NODE_MAP] = TRANSLATABLE("'{key}' must be keys with values, each written as 'key: value'"),
    };
    if (is_readable(reader, node) && node->kind != kind) {
        fail_wanting(reader, node, CAUSES[kind], 0, 0);
    }
    return reader->failed ? NULL : node;
}

static const Node *read_at_most(Reader *reader, const Node *node, NodeKind kind, int most) {
    if (read_kind(reader, node, kind) != NULL && node->count > most) {
        read_fail(reader, heading_line(node),
                  "'{key}' has {count} entries, but the limit is {most}; remove some",
                  WITH(EXCERPT("key", node->key ? node->key : "-"), NUMBER("count", node->count),
                       NUMBER("most", most)));
    }
    return reader->failed ? NULL : node;
}

const Node *read_required(Reader *reader, const Node *map, const char *key) {
    if (read_kind(reader, map, NODE_MAP) == NULL) {
        return NULL;
    }
    const Node *node = node_find(map, key);
    if (node == NULL) {
        read_fail(reader, heading_line(map), "'{key}' is missing; add '{key}:' with a value",
                  WITH(TEXT("key", key)));
    } else if (node_is_empty(node)) {
        read_fail(reader, node->key_line,
                  "'{key}' is empty; add a value (a # begins a comment, except below '{key}: |')",
                  WITH(TEXT("key", key)));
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

const char *read_free_text(Reader *reader, const Node *node, const char *fallback) {
    if (node != NULL && node->is_cut) {
        read_fail(reader, node->line,
                  "a # begins a comment, so the text would end there; put the whole text in quotes",
                  NULL);
    }
    return read_text(reader, node, fallback);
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
    if (node != NULL && high >= 1000 && has_ending(node->text, ",000")) {
        refuse_thousands(reader, node); // nobody writes these decimals
    }
    double number = fallback;
    if (is_readable(reader, node) && !parse_between(node, low, high, &number)) {
        fail_wanting(reader, node, TRANSLATABLE("'{key}' must be a number from {low} to {high}"),
                     low, high);
    }
    return is_readable(reader, node) ? fmax(low, fmin(number, high)) : fallback;
}

void refuse_thousands(Reader *reader, const Node *node) {
    if (node == NULL) {
        return;
    }
    const char *digits = node->text + sign_length(node->text);
    const size_t count = strspn(digits, DIGITS);
    const char *mark = digits + count;
    if (count >= 1 && count <= 3 && digits[0] != '0' && (*mark == '.' || *mark == ',') &&
        strlen(mark + 1) == 3 && strspn(mark + 1, DIGITS) == 3) {
        const char *before = arena_copy(reader->arena, node->text, (size_t)(mark - node->text));
        read_fail(reader, node->line,
                  "{number} can be read in two ways; write {whole}{rest} or {whole}",
                  WITH(TEXT("number", node->text), TEXT("whole", before), TEXT("rest", mark + 1)));
    }
}

int read_whole(Reader *reader, const Node *node, int low, int high, int fallback) {
    refuse_thousands(reader, node);
    double number = fallback;
    if (is_readable(reader, node) && (!parse_number(node->text, &number) || number < low ||
                                      number > high || number != floor(number))) {
        fail_wanting(reader, node,
                     TRANSLATABLE("'{key}' must be a whole number from {low} to {high}"), low,
                     high);
    }
    return reader->failed ? fallback : (int)number;
}

bool read_flag(Reader *reader, const Node *node, bool fallback) {
    if (!is_readable(reader, node)) {
        return fallback;
    }
    const int index = names_find(NAMES("false", "true", "no", "yes", "off", "on"), node->text);
    if (index < 0) {
        fail_wanting(reader, node, TRANSLATABLE("'{key}' must be true or false"), 0, 0);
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
        fail_wanting(
            reader, node,
            TRANSLATABLE(
                "'{key}' must be two numbers like [2.5, 1.5] (a decimal comma does not work inside brackets, so use a point)"),
            0, 0);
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
        fail_wanting(reader, node,
                     TRANSLATABLE("'{key}' must be a colour in quotes, like \"#3fa34d\""), 0, 0);
        return fallback;
    }
    return OPAQUE((Colour)strtoul(text + 1, NULL, 16));
}
