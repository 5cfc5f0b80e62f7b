// Moving a box among walls, one axis at a time, so that nobody sticks or tunnels.
#pragma once

#include "base/box.h"

// A box stops this much short of a wall, so that rounding never leaves it inside.
#define SLIDE_SKIN 0.0001f

// How much of a short step along one axis is allowed from `at`. `axis` is (1, 0) or (0, 1).
typedef float (*StepLimit)(const void *walls, Vec2 at, Vec2 axis, float step);

// Where a step of any length ends.
Vec2 slide_within(StepLimit limit, const void *walls, Vec2 from, Vec2 step);
// As much of a step along one axis as brings `box` up to a wall that lies ahead.
float slide_up_to(Box box, Box wall, Vec2 axis, float step);

// The same for a list of walls. `box` lies round (0, 0), and is carried from `from`.
// A wall that it is inside already does not hold it.
Vec2 slide_among(Box box, const Box *walls, int count, Vec2 from, Vec2 step);
