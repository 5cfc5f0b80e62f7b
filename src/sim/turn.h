// One actor's turn, with all that its actions work on.
#pragma once

#include "sim/stepper.h"

struct Turn {
    World *world;
    Stepper *stepper;
    Actor *actor;
    Wildling *wild; // its needs, and what it knows of the land; NULL if it has no needs
    Body body;
    const Map *map; // as its feet find it: to a swimmer, water is floor
    PathFinder *finder;
};

static inline Turn turn_of(World *world, Stepper *stepper, Actor *actor) {
    const Body body = body_of(world, actor);
    const bool swims = body == BODY_SWIMMER;
    return (Turn){world,
                  stepper,
                  actor,
                  has_needs(world, actor) ? &world->wildlings[actor - world->monsters] : NULL,
                  body,
                  swims ? stepper_swum_map(stepper, &world->map) : &world->map,
                  swims ? stepper->swum_finder : stepper->finder};
}

static inline float own(const Turn *turn, ProfileField field) {
    return stat(turn->world, turn->actor, field);
}
