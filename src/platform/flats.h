// Our pictures are mostly plain colour or empty, and there nothing needs blending. This finds how
// far such flat parts reach.
#pragma once

#include "base/colour.h"

enum { FARTHEST_REACH = 7 };

// Gives each pixel the number of steps, straight or slanted, to the nearest square of four pixels
// that are not all alike, and at most FARTHEST_REACH. A square counts as being at its top left
// pixel.
void flats_measure(const Colour *pixels, int width, int height, uint8_t *reaches);
