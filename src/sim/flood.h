// Visits the cells that feet can get to, the nearest first.
#pragma once

#include "sim/map.h"

// Scratch space. All zero is ready for use.
typedef struct {
    const Map *map;
    int count, next;
    Cell queue[MAP_MOST_CELLS];
    uint16_t marks[MAP_MOST_CELLS]; // for each cell 1 more than its steps, or 0 while it is dry
    int width;                      // of the map that the marks belong to
} Flooding;

void flood_begin(Flooding *flood, const Map *map);
void flood_add(Flooding *flood, Cell cell, int steps); // unless it has been added before
bool flood_next(Flooding *flood, Cell *cell);
void flood_spread(Flooding *flood, Cell from);     // adds its neighbours
int flood_steps(const Flooding *flood, Cell cell); // -1 if it has not been added
