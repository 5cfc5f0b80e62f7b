// Colours by lightness, chroma and hue, in which equal steps look equally large (CSS Color 4).
#pragma once

#include "base/colour.h"

typedef struct {
    float lightness; // 0 to 1
    float chroma;    // 0 is grey; a screen shows up to about 0.32
    float hue;       // degrees
} Oklch;

// Each from 0 to 1.
typedef struct {
    float red, green, blue;
} Srgb;

// A colour that no screen can show keeps its lightness and hue, and loses chroma until it fits.
Srgb oklch_to_srgb(Oklch colour);
Colour oklch_to_colour(Oklch colour);
Oklch oklch_of(Colour colour);
// A shade of `from`, made into the same shade of `to`.
Oklch oklch_shifted(Oklch shade, Oklch from, Oklch to);
