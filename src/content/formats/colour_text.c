#include "content/formats/colour_text.h"

#include "base/strings.h"

#include <stdio.h>
#include <string.h>

static const double MOST_CHROMA = 0.5;

static bool parse_between(const char *word, double most, float *value) {
    double number = 0;
    const bool is_fine = parse_number(word, &number) && number >= 0 && number <= most;
    *value = is_fine ? (float)number : 0;
    return is_fine;
}

// 55% or 0.55
static bool parse_lightness(char *word, float *lightness) {
    char *last = &word[strlen(word) - 1];
    const bool is_per_cent = *last == '%';
    if (is_per_cent) {
        *last = '\0';
    }
    const bool is_fine = parse_between(word, is_per_cent ? 100 : 1, lightness);
    *lightness /= is_per_cent ? 100 : 1;
    return is_fine;
}

static bool parse_oklch(const char *text, Oklch *colour) {
    char name[8];
    char words[3][16];
    int end = 0;
    return sscanf(text, "%7[^( ] ( %15s %15s %15[^ )] )%n", name, words[0], words[1], words[2],
                  &end) == 4 &&
           text[end] == '\0' && same_name(name, "oklch") &&
           parse_lightness(words[0], &colour->lightness) &&
           parse_between(words[1], MOST_CHROMA, &colour->chroma) &&
           parse_between(words[2], 360, &colour->hue);
}

Oklch read_oklch(Reader *reader, const Node *node) {
    const char *text = read_text(reader, node, "");
    if (text[0] == '#') {
        return oklch_of(read_colour(reader, node, 0));
    }
    Oklch colour = {0};
    if (!parse_oklch(text, &colour)) {
        read_fail(
            reader, node->line,
            "'{text}' is no colour; write it like oklch(55% 0.15 345), with a lightness up to 100%, a chroma up to {most} and a hue up to 360",
            WITH(EXCERPT("text", text), NUMBER("most", MOST_CHROMA)));
    }
    return colour;
}
