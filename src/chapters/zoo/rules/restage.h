// For toys that put other monsters on the stage.
#pragma once

#include "sim/stepper.h"

#include "base/memory.h"
#include "sim/world.h"

#include <stdlib.h>

// Begins a round at once, so that a paused stage shows the newcomers. A toy cannot report events,
// so the next step begins the round again, and tells the timeline.
static inline void toy_restage(World *world, PathFinder *finder) {
    Stepper *scratch = memory_zeroed(sizeof *scratch);
    scratch->finder = scratch->swum_finder = finder;
    world_new_round(world, scratch);
    free(scratch);
    world->wants_new_round = true;
}
