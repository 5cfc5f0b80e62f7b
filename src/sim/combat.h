// Strikes, hits and their effects. Nothing else hurts anyone.
#pragma once

#include "sim/world.h"

bool combat_is_peace(const World *world);
bool combat_reaches_hero(const World *world, const Actor *monster);

typedef struct {
    bool does_hit;
    int32_t damage;
    Effect effect;
} Blow;

// How an attack ends, whether it hits or not.
void combat_strike(World *world, Stepper *stepper, Actor *monster, Blow blow);
// Each tick: burning hurts, and so does touching a monster if that rule is switched off.
void combat_wear_hero(World *world, Stepper *stepper);
float combat_effect_seconds(const World *world, Effect effect);

// The hero's sword lands, whatever the distance.
void combat_hit(World *world, Stepper *stepper, Actor *monster);

const Actor *combat_sword_target(const World *world); // the nearest in reach, or NULL
bool combat_can_swing(const World *world);
void combat_swing(World *world, Stepper *stepper);

// Each tick: a hit pushes on, and poise refills.
void combat_recover(const World *world, Actor *monster);
