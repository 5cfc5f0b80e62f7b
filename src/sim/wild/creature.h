// One shy monster, with all that its senses and actions work on.
#pragma once

#include "sim/stepper.h"

typedef struct {
    World *world;
    Stepper *stepper;
    Actor *monster;
    Wildling *self;
    Body body;
    const Map *map; // as its feet find it: to a swimmer, water is floor
    PathFinder *finder;
} Creature;

Creature creature_of(World *world, Stepper *stepper, Actor *monster);

static inline const Wildling *wildling_of(const World *world, const Actor *monster) {
    return &world->wildlings[monster - world->monsters];
}

static inline const Nature *nature_of(const World *world, const Actor *monster) {
    return &world->breeds[monster->breed].nature;
}

// It has noticed a watcher, and has not calmed down yet.
static inline bool creature_is_wary(const World *world, const Actor *monster) {
    return !has_lasted(world, wildling_of(world, monster)->alarmed_at, SETTING_CALM_TIME);
}

// Asleep or underground, it sees nothing.
static inline bool creature_is_blind(const World *world, const Actor *monster) {
    const Deed deed = wildling_of(world, monster)->deed;
    return deed == DEED_SLEEP || deed == DEED_TUNNEL;
}

bool creature_is_hidden(const World *world, const Actor *monster);
bool creature_is_sheltered(const World *world, const Actor *monster);
bool hero_is_in_earshot(const World *world, Vec2 at);

void creature_start(const Creature *creature);
void creature_alarm(const Creature *creature, Vec2 threat);
// Reports it, unless it has only just done so.
void creature_make_noise(const Creature *creature, Noise noise);
// Each tick, before its brain looks at the rules: needs grow, and it takes in what is round it.
void creature_feel(const Creature *creature, bool is_deciding);
