// The toy `tuning`: a copy of the real tables, each scaled by a slider, and what the model makes of
// them.
#pragma once

#include "sim/balance.h"
#include "sim/world.h"

typedef struct {
    float level_cost, sword_power; // what the two tables are scaled by
    int misses, least_lead, most_lead;
    int shown_depth;
    uint32_t fingerprint; // of the numbers that `misses` was worked out for
} Tuning;

int tuning_scaled(float scale, int entry); // of a table
Descent tuning_descent(const World *world);
