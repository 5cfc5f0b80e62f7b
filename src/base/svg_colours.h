// The colours in the text of an SVG file, which writes them as #rrggbb.
#pragma once

#include "base/colour.h"

enum { PALETTE_MOST_COLOURS = 24 };

typedef struct {
    Colour colours[PALETTE_MOST_COLOURS];
    int count; // a full palette may have left some out
} Palette;

Palette svg_palette(const char *text);
// Only those that change this picture, so that its other parts need no painting anew.
Swaps palette_swaps(const Palette *palette, const Swaps *swaps);
void svg_swap_colours(char *text, const Swaps *swaps);
