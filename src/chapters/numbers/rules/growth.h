// The first monster's health by adding and by multiplying, at the chosen level and the one before.
#pragma once

#include "sim/toy.h"

typedef enum {
    GROWTH_ADDED,
    GROWTH_ADDED_BEFORE,
    GROWTH_MULTIPLIED,
    GROWTH_RATIO, // multiplied to added
    GROWTH_RATIO_BEFORE,
    GROWTH_FACTOR, // 1 + share
    GROWTH_VALUE_COUNT
} GrowthValue;

typedef double GrowthFormula(double base, double share, int level); // one of those in levels.h

double growth_exact(const World *world, GrowthFormula *formula, int level);
int growth_added(const World *world, int level); // rounded, as in the game
