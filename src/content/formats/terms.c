#include "content/formats/terms.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "base/strings.h"
#include "sim/actions.h"
#include "sim/vocabulary.h"

#include <ctype.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 48, MOST_WORDS = 12, MOST_NAMES = 512 };

static const char *const SIGNS[] = {"<", "<=", "==", ">=", ">"}; // from TEST_LESS on

typedef struct {
    char words[MOST_WORDS][LONGEST_WORD];
    int count;
} Sentence;

static Names names_of_kind(const Scope *scope, TermKind kind) {
    const Names names[] = {
        [TERM_NUMBER] = scope->constants,
        [TERM_SENSE] = sense_names(),
        [TERM_MEASURE] = scope->has_measures ? measure_names() : (Names){0},
        [TERM_FIELD] = NAMES_OF(PROFILE_FIELDS),
        [TERM_SETTING] = NAMES_OF(SETTING_FIELDS),
        [TERM_TOY] = scope->toy,
    };
    return names[kind];
}

static double constant_at(const Scope *scope, int index) {
    return ((const Constant *)scope->constants.rows)[index].value;
}

int32_t gist_of(const char *line) {
    enum { EXACT_IN_A_FLOAT = 1 << 23 };
    uint64_t hash = 0;
    for (const unsigned char *next = (const unsigned char *)line; *next != '\0'; next++) {
        if (*next >= 0x80 || isalnum(*next)) {
            const int32_t letter = *next >= 0x80 ? *next : tolower(*next);
            hash = hash_bytes(hash, &letter, sizeof letter);
        }
    }
    return 1 + (int32_t)(hash % EXACT_IN_A_FLOAT);
}

bool term_find(const Scope *scope, const char *word, Term *term) {
    for (TermKind kind = TERM_NUMBER; kind <= TERM_TOY; kind++) {
        const int index = names_find(names_of_kind(scope, kind), word);
        if (index >= 0) {
            *term = kind == TERM_NUMBER ? (Term){.number = (float)constant_at(scope, index)}
                                        : (Term){(int16_t)kind, (int16_t)index, 0};
            return true;
        }
    }
    return false;
}

static void fail_unknown_term(Reader *reader, const Scope *scope, const char *word, int line) {
    const char *known[MOST_NAMES];
    int count = 0;
    for (TermKind kind = TERM_NUMBER; kind <= TERM_TOY; kind++) {
        const Names names = names_of_kind(scope, kind);
        for (int i = 0; i < names.count && count < MOST_NAMES; i++) {
            known[count++] = names_at(names, i);
        }
    }
    read_fail_unknown(reader, line, "name", word, NAMES_IN(known, count));
}

Term read_term(Reader *reader, const Scope *scope, const char *word, int line) {
    Term term = {0};
    double number = 0;
    if (parse_number(word, &number) && fabs(number) < 1e9) {
        term.number = (float)number;
        if (has_ending(word, ",000")) {
            refuse_thousands(reader, &(Node){.text = word, .line = line});
        }
    } else if (!term_find(scope, word, &term)) {
        fail_unknown_term(reader, scope, word, line);
    }
    return term;
}

double read_amount(Reader *reader, const Scope *scope, const Node *node, double low, double high) {
    const int index = node ? names_find(scope->constants, node->text) : -1;
    if (index < 0) {
        return read_number(reader, node, low, high, low);
    }
    const double value = constant_at(scope, index);
    if (value < low || value > high) {
        read_fail(reader, node->line,
                  "'{name}' is {value}, but here it must be from {low} to {high}",
                  WITH(TEXT("name", node->text), NUMBER("value", value), NUMBER("low", low),
                       NUMBER("high", high)));
        return low;
    }
    return value;
}

static StateSet states_named(Reader *reader, const Scope *scope, const char *name, int line) {
    const int index = names_find(scope->states, name);
    if (index < 0) {
        read_fail_unknown(reader, line, "state", name, scope->states);
        return 0;
    }
    return ((const StateName *)scope->states.rows)[index].states;
}

StateSet read_states(Reader *reader, const Scope *scope, const Node *node) {
    if (node != NULL && node->kind == NODE_TEXT) {
        return states_named(reader, scope, node->text, node->line);
    }
    StateSet states = 0;
    FOR_EACH_NODE (name, read_list(reader, node, MOST_STATES)) {
        states |= states_named(reader, scope, read_text(reader, name, ""), name->line);
    }
    return states;
}

// Signs are words of their own, so `distance<3` reads like `distance < 3`.
static bool split_words(const char *text, Sentence *sentence) {
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        const size_t signs = strspn(text, "<=>!");
        const size_t length = signs > 0 ? signs : strcspn(text, " <=>!");
        if (sentence->count == MOST_WORDS || length >= LONGEST_WORD) {
            return false;
        }
        memcpy(sentence->words[sentence->count++], text, length);
        text += length;
    }
    return sentence->count > 0;
}

// `in chase attack`, or `from alert` for the state before. Either may follow a `not`.
static Condition state_condition(Reader *reader, const Scope *scope, const Sentence *sentence,
                                 int first, int line) {
    const Measure measure =
        same_name(sentence->words[first], "in") ? MEASURE_STATE : MEASURE_STATE_BEFORE;
    Condition condition = {.left = measure_term(measure), .test = TEST_IN};
    for (int i = first + 1; i < sentence->count; i++) {
        condition.states |= states_named(reader, scope, sentence->words[i], line);
    }
    condition.states = first > 0 ? ~condition.states : condition.states;
    return condition;
}

static Term read_right_term(Reader *reader, const Scope *scope, Term left, const char *word,
                            int line) {
    const bool is_kind = same_term(left, measure_term(MEASURE_KIND));
    if (same_term(left, measure_term(MEASURE_SAID))) {
        return (Term){.number = (float)gist_of(word)};
    }
    if (!is_kind && !same_term(left, measure_term(MEASURE_ACTION)) &&
        !same_term(left, measure_term(MEASURE_ACTION_BEFORE))) {
        return read_term(reader, scope, word, line);
    }
    const Node name = {.text = word, .line = line};
    return (Term){.number =
                      (float)(is_kind ? read_choice(reader, &name, "kind", scope->kinds, 0)
                                      : read_choice(reader, &name, "action", action_names(), 0))};
}

static Condition read_condition(Reader *reader, const Scope *scope, const Node *node) {
    Sentence sentence = {0};
    const bool is_split = split_words(read_text(reader, node, ""), &sentence);
    const int first = same_name(sentence.words[0], "not");
    const int sign = names_find(NAMES_OF(SIGNS), sentence.words[1]);
    const bool is_about_states = names_find(NAMES("in", "from"), sentence.words[first]) >= 0;
    const bool is_unequal = scope->has_measures && same_name(sentence.words[1], "!=");
    double number = 0;
    Condition condition = {0};
    if (is_split && is_about_states && scope->has_measures) {
        condition = state_condition(reader, scope, &sentence, first, node->line);
    } else if (is_split && sentence.count == 3 && (sign >= 0 || is_unequal)) {
        condition.left = read_term(reader, scope, sentence.words[0], node->line);
        condition.right =
            read_right_term(reader, scope, condition.left, sentence.words[2], node->line);
        condition.test = is_unequal ? TEST_UNEQUAL : (Test)(TEST_LESS + sign);
    } else if (parse_number(sentence.words[0], &number) && sentence.count == 1) {
        read_fail(reader, node->line,
                  "a number alone is no condition; inside brackets, write decimals with a point",
                  NULL);
    } else if (is_split && sentence.count == first + 1) {
        condition.left = read_term(reader, scope, sentence.words[first], node->line);
        condition.test = first > 0 ? TEST_NO : TEST_YES;
    } else {
        read_fail(
            reader, node->line,
            "write a condition like 'sees_hero', 'not provoked' or 'distance <= 3'; the signs are <, <=, ==, >= and >",
            NULL);
    }
    return condition;
}

Conditions read_conditions(Reader *reader, const Scope *scope, const Node *node) {
    Conditions conditions = {0};
    if (node != NULL && node->kind == NODE_TEXT) {
        conditions.each[conditions.count++] = read_condition(reader, scope, node);
        return conditions;
    }
    FOR_EACH_NODE (entry, read_list(reader, node, MOST_CONDITIONS)) {
        conditions.each[conditions.count++] = read_condition(reader, scope, entry);
    }
    return conditions;
}

Excerpt term_text(Term term) {
    if (term.kind != TERM_NUMBER) {
        return excerpt(names_at(names_of_kind(&(Scope){0}, (TermKind)term.kind), term.index));
    }
    Excerpt number;
    int digits = FLT_DIG;
    do {
        snprintf(number.text, sizeof number.text, "%.*g", digits++, (double)term.number);
    } while (digits <= FLT_DECIMAL_DIG && (float)strtod(number.text, NULL) != term.number);
    return number;
}

const char *condition_text(const Condition *condition, const char *prefix, Arena *arena) {
    Buffer text = {0};
    buffer_print(&text, "%s%s%s", condition->test == TEST_NO ? "not " : "",
                 condition->left.kind == TERM_NUMBER ? "" : prefix,
                 term_text(condition->left).text);
    if (condition_compares(condition)) {
        buffer_print(&text, " %s %s%s", SIGNS[condition->test - TEST_LESS],
                     condition->right.kind == TERM_NUMBER ? "" : prefix,
                     term_text(condition->right).text);
    }
    return buffer_finish(&text, arena);
}

bool placeholder_find(const Scope *scope, const char *name, Term *term, bool *is_base) {
    static const char BASE[] = "base_";
    *is_base = strncmp(name, BASE, sizeof BASE - 1) == 0;
    return term_find(scope, *is_base ? name + sizeof BASE - 1 : name, term);
}

const char *read_sentence(Source *source, const Scope *scope, const Node *node, const char *role) {
    const char *english = read_phrase(source, node, role);
    for (const char *brace = english; brace && (brace = strchr(brace, '{')) != NULL; brace++) {
        char name[LONGEST_WORD] = "";
        char end = '\0';
        Term term;
        bool is_base = false;
        if (sscanf(brace, "{%47[a-z0-9_]%c", name, &end) == 2 && end == '}' &&
            names_find(NAMES("name", "who"), name) < 0 &&
            !placeholder_find(scope, name, &term, &is_base)) {
            fail_unknown_term(&source->reader, scope, name, node->line);
        }
    }
    return english;
}
