// Keeps a pack from stacking. Monsters are sorted into cells, so each looks only at its neighbours.
#pragma once

#include "sim/world.h"

// Links count from 1, so that 0 ends a list.
typedef struct {
    uint16_t first[MAP_MOST_CELLS];
    uint16_t next[MOST_MONSTERS];
    uint16_t cell[MOST_MONSTERS];
    Vec2 at[MOST_MONSTERS];
    int count;
} Crowd;

// It is empty between two steps, so that a command never depends on the step that ran last.
void crowd_gather(Crowd *crowd, const World *world);
void crowd_disperse(Crowd *crowd);
// Away from those who are too close: about 1 long for each that is right on top of it.
Vec2 crowd_push(const Crowd *crowd, const World *world, const Actor *monster);
