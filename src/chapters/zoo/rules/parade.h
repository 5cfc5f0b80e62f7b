// The toy `parade`: the scene's monsters take the stage one at a time. Once the hero has dodged
// one, the next comes on.
#pragma once

#include "sim/world.h"

enum { PARADE_MOST = 12 };

typedef struct {
    int turn, staged; // whose turn it is, and who is on the stage; counted from 1
    int waited;       // ticks since a first dodge
    int count, kinds[PARADE_MOST], breeds[PARADE_MOST];
    bool was_dodged;
} Parade;

static inline bool parade_is_dodged(const World *world, int index) {
    const Parade *toy = toy_of(world);
    return world->tally.is_kind_dodged[toy->kinds[index]] != 0;
}
