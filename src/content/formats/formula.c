#include "content/formats/formula.h"

#include "content/yaml/reader.h"

#include <string.h>

enum { LONGEST_FORMULA = 200, LONGEST_WORD = 48 };

typedef struct {
    const char *next;
    FormulaNames *names;
    const void *data;
    bool is_garbled;
} Parser;

static bool takes(Parser *parser, char sign) {
    parser->next += strspn(parser->next, " ");
    const bool is_there = *parser->next == sign;
    parser->next += is_there;
    return is_there;
}

static double applied(const char *function, double value) {
    if (same_name(function, "round") || !(fabs(value) < HUGE_VAL)) {
        return floor(value + 0.5 + 1e-7); // as levels are rounded
    }
    const Vec2 way = vec_from_degrees((float)fmod(value, 360));
    return same_name(function, "cos") ? way.x : way.y;
}

static double sum(Parser *parser);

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
    if (names_find(NAMES("round", "sin", "cos"), word) >= 0) {
        return applied(word, factor(parser));
    }
    double value = 0;
    parser->is_garbled |= !parse_number(word, &value) && !parser->names(parser->data, word, &value);
    return value;
}

static double product(Parser *parser) {
    double value = factor(parser);
    for (bool is_times; (is_times = takes(parser, '*')) || takes(parser, '/');) {
        value = is_times ? value * factor(parser) : value / factor(parser);
    }
    return value;
}

static double sum(Parser *parser) {
    double value = product(parser);
    for (bool is_plus; (is_plus = takes(parser, '+')) || takes(parser, '-');) {
        value += is_plus ? product(parser) : -product(parser);
    }
    return value;
}
// NOLINTEND(misc-no-recursion)

bool formula_value(const char *text, FormulaNames *names, const void *data, double *value) {
    Parser parser = {text, names, data, strlen(text) > LONGEST_FORMULA};
    *value = parser.is_garbled ? 0 : sum(&parser);
    return !parser.is_garbled && takes(&parser, '\0');
}
