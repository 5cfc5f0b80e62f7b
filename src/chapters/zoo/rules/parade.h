// The toy `parade`: the scene's monsters take the stage one at a time. Once the hero has dodged
// one, the next comes on.
#pragma once

#include "sim/world.h"

enum { PARADE_MOST = 12 };

enum {
    PARADE_TURN, // counted from 1
    PARADE_COUNT,
    PARADE_VALUE_COUNT,
    PARADE_STAGED = PARADE_VALUE_COUNT,
    PARADE_WAITED, // ticks since a first dodge
    PARADE_WAS_DODGED,
    PARADE_KINDS,
    PARADE_BREEDS = PARADE_KINDS + PARADE_MOST,
};

static inline int parade_kind(const World *world, int index) {
    return (int)world->toy.values[PARADE_KINDS + index];
}

static inline bool parade_is_dodged(const World *world, int index) {
    return world->tally.is_kind_dodged[parade_kind(world, index)] != 0;
}
