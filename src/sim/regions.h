// Which floor cells are joined to which, so that nobody searches for a way that is not there.
#pragma once

#include "sim/map.h"

typedef struct {
    int32_t width;
    int32_t labels[MAP_MOST_CELLS]; // row by row; 0 for wall and water
    Cell flood[MAP_MOST_CELLS];     // scratch space
} Regions;

void regions_label(Regions *regions, const Map *map);

// Whether feet can get from the floor cell `from` to `to`, which is any cell in the map.
static inline bool regions_join(const Regions *regions, Cell from, Cell to) {
    return regions->labels[from.y * regions->width + from.x] ==
           regions->labels[to.y * regions->width + to.x];
}
