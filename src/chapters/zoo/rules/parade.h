// The toy `parade`: the scene's monsters take the stage one at a time. Once the hero has dodged
// one, and has named the shape of that attack if the page asks for it, the next comes on.
#pragma once

#include "sim/world.h"

enum { PARADE_MOST = 12 };
enum { SHAPE_CIRCLE = 1, SHAPE_FAN, SHAPE_LANE };

typedef struct {
    int turn, staged; // whose turn it is, and who is on the stage; counted from 1
    int waited;       // ticks since it was passed
    int count, kinds[PARADE_MOST], breeds[PARADE_MOST];
    int shape; // of its newest attack, or 0
    int named;
    bool is_named[PARADE_MOST];
    bool asks, is_asking, is_misnamed;
    bool was_passed;
} Parade;

void parade_answer(World *world, int choice); // 0 is SHAPE_CIRCLE

static inline bool parade_is_passed(const World *world, int index) {
    const Parade *toy = toy_of(world);
    return toy->asks ? toy->is_named[index] : world->tally.is_kind_dodged[toy->kinds[index]] != 0;
}
