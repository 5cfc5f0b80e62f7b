// A brain's rules may be grouped into rungs. The first true rule wins, so the order of the rungs is
// the order of its priorities.
#pragma once

#include "sim/brain.h"

enum { MOST_RUNGS = 12, NO_RUNG = 0 };

typedef struct {
    int rungs[MOST_RUNGS]; // the highest first; they are numbered from 1
    int count;
} Ladder;

Ladder ladder_of(const Brain *brain);
// Swaps a rung with the one above it, in brain number `brain` of the world.
void ladder_raise(World *world, int brain, int rung);
void ladder_switch_off(World *world, int brain, int rung); // all of its rules
