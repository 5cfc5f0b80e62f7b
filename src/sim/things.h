// What lies about in a scene: picking it up, unlocking doors, and plates that knock or open gates.
#pragma once

#include "base/names.h"
#include "sim/world.h"

typedef struct {
    const char *key, *label;
    const char *picture; // in sprites/
    bool is_loose;       // it can be picked up
    News knock;          // what stepping on it tells; 0 if it is no plate
} ThingRow;

extern const ThingRow THINGS[THING_KIND_COUNT];

#define TOUCHING_DISTANCE 0.55f

static inline bool thing_has_appeared(const World *world, const Thing *thing) {
    return world->tick >= world->round_began_at + thing->appears_after &&
           world->tick >= thing->regrows_at;
}

// It has appeared, and nobody holds it or has used it up.
static inline bool thing_lies(const World *world, const Thing *thing) {
    return thing_has_appeared(world, thing) && !thing->is_taken && thing->carrier == 0;
}

static inline Vec2 thing_place(const Thing *thing) {
    return thing->was_dropped ? thing->dropped_at : thing->at;
}

static inline bool thing_touches(const Thing *thing, const Actor *actor) {
    return is_up(actor) && vec_distance(actor->at, thing_place(thing)) <= TOUCHING_DISTANCE;
}

static inline bool thing_is_for(const Thing *thing, const Actor *actor) {
    return !thing->has_team || thing->team != actor->team;
}

static inline bool thing_is_held_by(const World *world, const Thing *thing, const Actor *actor) {
    return thing->carrier == 1 + (actor - world->actors);
}

bool is_at_thing(const World *world, const Actor *actor, ThingKind kind);
bool is_on_plate(const World *world, const Actor *actor);
bool carries(const World *world, const Actor *actor, ThingKind kind);
int things_left(const World *world, ThingKind kind);
bool things_hold_open(const World *world, int32_t gate);

// Picks up one that it touches, unless it has one of this kind. Returns whether it has one now.
bool things_pick_up(World *world, const Actor *actor, ThingKind kind);
void things_deliver(World *world, Actor *actor); // all that it carries has been brought home
void things_drop(World *world, const Actor *actor);
void things_knock(World *world, ThingKind plate);

// Once a scene is read: a locked door becomes a gate. Returns false if there are too many gates.
bool things_install(World *world);
void things_new_round(World *world);
void things_tick(World *world); // after the hero has moved, and before the monsters do
