// The spot on the floor that is nearest to a point, found by looking in ever wider rings.
#pragma once

#include "sim/regions.h"

typedef struct {
    const Map *map;
    Vec2 point;
    Vec2 from;              // of two spots that are equally near, the one nearer to this wins
    const Regions *regions; // if given, only spots that can be reached from `from` count
    Vec2 (*spot_in_cell)(const Map *map, Cell cell, Vec2 point); // the best of one floor cell
} SpotSearch;

// Returns `from` if there is no spot.
Vec2 nearest_spot(const SpotSearch *search);
