// What sprites.c makes, and sprite_blocks.c paints from.
#pragma once

#include "base/box.h"
#include "base/colour.h"

enum { TEXEL_BITS = 16, TEXEL = 1 << TEXEL_BITS };

// The visible part of a picture at one size, premultiplied, with an empty pixel all round.
typedef struct Raster {
    Vec2 canvas; // the size of the whole picture
    Vec2 corner; // where this part begins in it
    uint64_t fingerprint;
    int width, height;
    uint8_t *reaches; // see flats.h; they follow the pixels
    Colour pixels[];
} Raster;
