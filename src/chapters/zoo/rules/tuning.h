// The toy `tuning`: a copy of the real tables, each scaled by a slider, and what the model makes of
// them.
#pragma once

#include "sim/balance.h"
#include "sim/world.h"

enum {
    TUNING_LEVEL_COST,
    TUNING_SWORD_POWER,
    TUNING_MISSES,
    TUNING_LEAST_LEAD,
    TUNING_MOST_LEAD,
    TUNING_SHOWN_DEPTH,
    TUNING_VALUE_COUNT,
    TUNING_FINGERPRINT = TUNING_VALUE_COUNT, // of the numbers that `misses` was worked out for
};

extern const ToyKind TUNING_TOY;

// A table's entry as the slider `TUNING_LEVEL_COST` or `TUNING_SWORD_POWER` has made it.
int tuning_scaled(const World *world, int slider, int entry);
Descent tuning_descent(const World *world);
