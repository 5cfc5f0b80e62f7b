// Lets a run go on in a scene that was edited: whoever is still there stays as they were.
#pragma once

#include "sim/stepper.h"

// Who a monster of the new scene was, and what its states are called now.
typedef struct {
    int32_t was; // or NOBODY, and it starts afresh
    int32_t state, state_before;
} Heir;

// `world` is the new scene, not yet started. There is one heir for each of its monsters.
void world_carry_on(World *world, Stepper *stepper, const World *old, const Heir *heirs);
