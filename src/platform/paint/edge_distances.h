// Our pictures are mostly plain colour or empty, and there nothing needs blending. This finds how
// far each pixel is from where the colour changes.
#pragma once

#include "base/colour.h"

enum { FARTHEST_EDGE = 7 };

// Gives each pixel the number of steps, straight or slanted, to the nearest square of four pixels
// that are not all alike, and at most FARTHEST_EDGE. A square counts as being at its top left
// pixel.
void edge_distances_measure(const Colour *pixels, int width, int height, uint8_t *distances);
