#include "content/predict/formula.h"

#include <string.h>

enum { LONGEST_FORMULA = 200, LONGEST_WORD = 48 };

typedef struct {
    Reader *reader;
    const char *next;
    Names constants;
    int line;
    bool is_garbled;
} Parser;

static bool takes(Parser *parser, char sign) {
    parser->next += strspn(parser->next, " ");
    const bool is_there = *parser->next == sign;
    parser->next += is_there;
    return is_there;
}

static double sum(Parser *parser);

static double named(Parser *parser, const char *word) {
    double number = 0;
    const int index = names_find(parser->constants, word);
    if (index >= 0) {
        return ((const Constant *)parser->constants.rows)[index].value;
    }
    if (!parse_number(word, &number)) {
        read_fail_unknown(parser->reader, parser->line, "name", word, parser->constants);
    }
    return number;
}

// NOLINTBEGIN(misc-no-recursion): a formula's length is limited
static double factor(Parser *parser) {
    if (takes(parser, '-')) {
        return -factor(parser);
    }
    if (takes(parser, '(')) {
        const double inside = sum(parser);
        parser->is_garbled |= !takes(parser, ')');
        return inside;
    }
    char word[LONGEST_WORD] = "";
    const size_t length = strcspn(parser->next, " +-*/()");
    if (length == 0 || length >= sizeof word) {
        parser->is_garbled = true;
        return 0;
    }
    memcpy(word, parser->next, length);
    parser->next += length;
    if (same_name(word, "cos") || same_name(word, "sin")) {
        const Vec2 way = vec_from_degrees((float)fmod(factor(parser), 360));
        return same_name(word, "cos") ? way.x : way.y;
    }
    return named(parser, word);
}

// Whatever is too large for a scene is refused on the way, so that nothing becomes infinite.
static double bounded(Parser *parser, double value) {
    parser->is_garbled |= !(fabs(value) <= 1e6);
    return parser->is_garbled ? 0 : value;
}

static double product(Parser *parser) {
    double value = factor(parser);
    for (bool is_times; (is_times = takes(parser, '*')) || takes(parser, '/');) {
        const double other = factor(parser);
        value = bounded(parser, is_times ? value * other : value / other);
    }
    return value;
}

static double sum(Parser *parser) {
    double value = product(parser);
    for (bool is_plus; (is_plus = takes(parser, '+')) || takes(parser, '-');) {
        value += is_plus ? product(parser) : -product(parser);
    }
    return bounded(parser, value);
}
// NOLINTEND(misc-no-recursion)

double read_formula(Reader *reader, const char *text, Names constants, int line) {
    Parser parser = {reader, text, constants, line, strlen(text) > LONGEST_FORMULA};
    const double value = parser.is_garbled ? 0 : sum(&parser);
    if (parser.is_garbled || !takes(&parser, '\0')) {
        read_fail(reader, line,
                  TRANSLATABLE("'{formula}' cannot be worked out; write a sum like '=2 * (x + 1)' "
                               "that stays below a million"),
                  WITH(EXCERPT("formula", text)));
    }
    return reader->failed ? 0 : value;
}
