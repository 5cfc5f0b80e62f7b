// Strikes and hits. Nothing else hurts anyone.
#pragma once

#include "sim/world.h"

bool combat_is_peace(const World *world);
bool combat_reaches(const World *world, const Monster *monster, Vec2 point);
bool combat_reaches_hero(const World *world, const Monster *monster);

// The end of a wind-up. Reach is tested now, so stepping away makes it miss.
void combat_strike(World *world, Stepper *stepper, Monster *monster);
// The hero's sword lands, whatever the distance.
void combat_hit(World *world, Stepper *stepper, Monster *monster);

const Monster *combat_sword_target(const World *world); // the nearest in reach, or NULL
bool combat_can_swing(const World *world);
void combat_swing(World *world, Stepper *stepper);

// Each tick: a hit pushes on, and poise refills.
void combat_recover(const World *world, Monster *monster);
