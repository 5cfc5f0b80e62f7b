// Blows and their effects. Sword, bite, shot and fire all hurt in the same way, and nothing else
// does.
#pragma once

#include "sim/world.h"

bool combat_is_peace(const World *world);
float combat_effect_seconds(const World *world, Effect effect);

typedef struct {
    bool does_hit;
    int32_t damage;
    Effect effect;
} Blow;

// How an attack on its target ends, whether it hits or not.
void combat_strike(World *world, Stepper *stepper, Actor *attacker, Blow blow);
// The hero's sword lands, whatever the distance.
void combat_hit(World *world, Stepper *stepper, Actor *victim);

const Actor *combat_sword_target(const World *world); // the nearest foe in reach, or NULL
bool combat_can_swing(const World *world);
void combat_swing(World *world, Stepper *stepper);

// Each tick: burning hurts, a hit pushes on, and poise refills.
void combat_wear(World *world, Stepper *stepper, Actor *actor);
// Each tick: touching a foe hurts the hero, if that rule of fairness is switched off.
void combat_bump(World *world, Stepper *stepper);
// They are no farther apart than the attacker is wide.
bool combat_touches(const World *world, const Actor *attacker, const Actor *victim);
