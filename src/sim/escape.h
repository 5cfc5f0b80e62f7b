// Where to run from a danger.
#pragma once

#include "sim/flood.h"

typedef struct {
    Flooding *flood;
    const Map *map;
    Vec2 from, danger;
    // If given, how many cells of distance a place is worth on top, for being dark or hidden.
    float (*appeal)(const void *context, Cell cell);
    const void *context;
} Escape;

// The best place nearby that it can get to without coming much nearer to the danger. Returns false
// when it is cornered: no such place is farther from the danger than it is already.
bool escape_find(const Escape *escape, Vec2 *place);
