// The first monster's health by adding and by multiplying, at the chosen level and the one before.
#pragma once

#include "sim/toy.h"

typedef struct {
    int added, added_before, multiplied;
    float ratio, ratio_before; // multiplied to added
    float factor;              // 1 + share
} Growth;

typedef double GrowthFormula(double base, double share, int level); // one of those in levels.h

double growth_exact(const World *world, GrowthFormula *formula, int level);
int growth_added(const World *world, int level); // rounded, as in the game
