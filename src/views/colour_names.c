// Names colours by their hue.
// Shown: spoken, as the name of a dot of paint.
#include "views/colour_names.h"

#include "base/numbers.h"
#include "base/oklch.h"
#include "base/translatable.h"
#include "base/vec.h"

static const float LEAST_CHROMA = 0.04f;

const char *say_colour_name(Words *words, Colour colour) {
    static const struct {
        float up_to; // degrees of hue
        const char *name;
    } HUES[] = {{10, TRANSLATABLE("pink")},   {40, TRANSLATABLE("red")},
                {75, TRANSLATABLE("orange")}, {115, TRANSLATABLE("yellow")},
                {175, TRANSLATABLE("green")}, {220, TRANSLATABLE("turquoise")},
                {280, TRANSLATABLE("blue")},  {325, TRANSLATABLE("purple")},
                {361, TRANSLATABLE("pink")}};
    const Oklch shade = oklch_of(colour);
    if (shade.chroma < LEAST_CHROMA) {
        return say(words, shade.lightness > 0.9f   ? TRANSLATABLE("white")
                          : shade.lightness > 0.4f ? TRANSLATABLE("grey")
                                                   : TRANSLATABLE("black"));
    }
    const float hue = fmodf(shade.hue + 360, 360);
    int row = 0;
    while (row + 1 < COUNT_OF(HUES) && hue >= HUES[row].up_to) {
        row++;
    }
    return say(words, HUES[row].name);
}
