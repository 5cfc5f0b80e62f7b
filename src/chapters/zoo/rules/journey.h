// The toy `journey`: it builds any room of any depth from the tables. A hall has a door to each
// guardian's arena. Behind the gate is a well that leads down, or else a door back to the hall.
#pragma once

#include "sim/balance.h"
#include "sim/world.h"

enum {
    JOURNEY_DEPTH,
    JOURNEY_HERO_LEVEL,
    JOURNEY_ROOM, // HALL, or the number of a guardian, counted from 1
    JOURNEY_BEST_DEPTH,
    JOURNEY_SAFE_DANGER,
    JOURNEY_DODGED,
    JOURNEY_VALUE_COUNT,
    JOURNEY_BUILT_DEPTH = JOURNEY_VALUE_COUNT,
    JOURNEY_BUILT_LEVEL,
    JOURNEY_FIRST_HEALTH, // the hero's, at level 1
};

enum { HALL = 0, WELL_ARENA = 1 };

extern const ToyKind JOURNEY_TOY;

Visit journey_visit(const World *world); // the model's word on this depth and this hero

static inline const Depth *journey_depth(const World *world) {
    return &world->dungeon
                .depths[clamp_int((int)world->toy.values[JOURNEY_DEPTH], 1, DEPTH_COUNT) - 1];
}

static inline Guardian guardian_of_room(int room) {
    return room == WELL_ARENA ? GUARDIAN_DESCENT : GUARDIAN_SIDE;
}
