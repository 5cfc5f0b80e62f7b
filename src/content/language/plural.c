#include "content/language/plural.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "base/translatable.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 40, COUNTS_TRIED = 200 };

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    REMAINDER,
    NOT,
    CHOOSE,
    COUNT,
    CONSTANT
} Operation;

// As in C. "<=" comes before "<", so that the longer sign is tried first.
static const struct {
    const char *sign;
    int strength;
} BINARY[] = {
    [OR] = {"||", 1},       [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4},  [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4},   [MORE] = {">", 4},
    [PLUS] = {"+", 5},      [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [DIVIDE] = {"/", 6},
    [REMAINDER] = {"%", 6},
};

typedef struct {
    PluralRule *rule;
    const char *at;
    int depth;
    bool failed;
} Parser;

static bool accept(Parser *parser, const char *sign) {
    parser->at += strspn(parser->at, " \t");
    if (parser->failed || !starts_with(parser->at, sign)) {
        return false;
    }
    parser->at += strlen(sign);
    return true;
}

static void expect(Parser *parser, const char *sign) {
    parser->failed = !accept(parser, sign);
}

static unsigned long parse_constant(Parser *parser) {
    parser->at += strspn(parser->at, " \t");
    const size_t length = strspn(parser->at, DIGITS);
    const unsigned long number = strtoul(parser->at, NULL, 10);
    parser->failed |= length == 0;
    parser->at += length;
    return number;
}

static int add_term(Parser *parser, PluralTerm term) {
    PluralRule *rule = parser->rule;
    if (rule->term_count == PLURAL_MOST_TERMS) {
        parser->failed = true;
        return 0;
    }
    rule->terms[rule->term_count] = term;
    return rule->term_count++;
}

// NOLINTBEGIN(misc-no-recursion): MOST_DEPTH and PLURAL_MOST_TERMS bound it.
static int parse_choice(Parser *parser);

static int parse_deeper(Parser *parser, int (*parse)(Parser *)) {
    parser->failed |= ++parser->depth > MOST_DEPTH;
    const int term = parse(parser);
    parser->depth--;
    return term;
}

static int parse_operand(Parser *parser) {
    if (accept(parser, "!")) {
        return add_term(parser, (PluralTerm){NOT, {parse_deeper(parser, parse_operand)}, 0});
    }
    if (accept(parser, "(")) {
        const int inside = parse_deeper(parser, parse_choice);
        expect(parser, ")");
        return inside;
    }
    if (accept(parser, "n")) {
        return add_term(parser, (PluralTerm){.operation = COUNT});
    }
    return add_term(parser, (PluralTerm){.operation = CONSTANT, .number = parse_constant(parser)});
}

static int accept_binary(Parser *parser, int weakest) {
    for (int i = 0; i < COUNT_OF(BINARY); i++) {
        if (BINARY[i].strength >= weakest && accept(parser, BINARY[i].sign)) {
            return i;
        }
    }
    return -1;
}

static int parse_binary(Parser *parser, int weakest) {
    int left = parse_operand(parser);
    for (int operation; (operation = accept_binary(parser, weakest)) >= 0;) {
        const int right = parse_binary(parser, BINARY[operation].strength + 1);
        left = add_term(parser, (PluralTerm){operation, {left, right}, 0});
    }
    return left;
}

static int parse_choice(Parser *parser) {
    const int condition = parse_binary(parser, 1);
    if (!accept(parser, "?")) {
        return condition;
    }
    const int yes = parse_deeper(parser, parse_choice);
    expect(parser, ":");
    const int no = parse_deeper(parser, parse_choice);
    return add_term(parser, (PluralTerm){CHOOSE, {condition, yes, no}, 0});
}

static unsigned long calculate(int operation, unsigned long a, unsigned long b, bool *broken) {
    *broken |= b == 0 && (operation == DIVIDE || operation == REMAINDER);
    const unsigned long divisor = b > 0 ? b : 1;
    const unsigned long results[] = {
        [EQUAL] = a == b,       [UNEQUAL] = a != b,        [AT_MOST] = a <= b,
        [AT_LEAST] = a >= b,    [LESS] = (a < b),          [MORE] = (a > b),
        [PLUS] = a + b,         [MINUS] = a - b,           [TIMES] = a * b,
        [DIVIDE] = a / divisor, [REMAINDER] = a % divisor,
    };
    return results[operation];
}

static unsigned long evaluate(const PluralRule *rule, int index, unsigned long n, bool *broken) {
    const PluralTerm *term = &rule->terms[index];
    if (term->operation == COUNT || term->operation == CONSTANT) {
        return term->operation == COUNT ? n : term->number;
    }
    const unsigned long first = evaluate(rule, term->operands[0], n, broken);
    switch (term->operation) {
    case NOT:
        return !first;
    case CHOOSE:
        return evaluate(rule, term->operands[first ? 1 : 2], n, broken);
    case OR:
        return first || evaluate(rule, term->operands[1], n, broken);
    case AND:
        return first && evaluate(rule, term->operands[1], n, broken);
    default:
        return calculate(term->operation, first, evaluate(rule, term->operands[1], n, broken),
                         broken);
    }
}
// NOLINTEND(misc-no-recursion)

int plural_form(const PluralRule *rule, unsigned long count) {
    bool broken = false;
    const unsigned long form = evaluate(rule, rule->top, count, &broken);
    return broken || form >= (unsigned long)rule->forms ? -1 : (int)form;
}

const char *plural_read(PluralRule *rule, const char *text) {
    Parser parser = {.rule = rule, .at = text};
    rule->term_count = 0;
    expect(&parser, "nplurals");
    expect(&parser, "=");
    const unsigned long forms = parse_constant(&parser);
    expect(&parser, ";");
    expect(&parser, "plural");
    expect(&parser, "=");
    rule->top = parse_choice(&parser);
    if (parser.failed || !(accept(&parser, ";") || *parser.at == '\n' || *parser.at == '\0')) {
        return TRANSLATABLE(
            "the rule in Plural-Forms cannot be read or is too long; write it like '{example}'");
    }
    if (forms < 1 || forms > PLURAL_MOST_FORMS) {
        return TRANSLATABLE(
            "the rule in Plural-Forms needs nplurals from 1 to 12; write it like '{example}'");
    }
    rule->forms = (int)forms;
    for (unsigned long count = 0; count <= COUNTS_TRIED; count++) {
        if (plural_form(rule, count) < 0) {
            return TRANSLATABLE(
                "the rule in Plural-Forms divides by zero or picks a form beyond nplurals; write it like '{example}'");
        }
    }
    return NULL;
}
