// How a monster gets about: turning, following its route, and making room for the others.
#pragma once

#include "sim/stepper.h"

void legs_turn(Actor *monster, float toward, float degrees_per_second);
void legs_face(Actor *monster, Vec2 point, float degrees_per_second);

void legs_plan(World *world, Stepper *stepper, Actor *monster, Vec2 goal);
// Plans again if it was pushed off its way, or if a new wall is across it.
void legs_check_route(World *world, Stepper *stepper, Actor *monster);

// One tick along the route. Returns true once it has arrived, or has been stuck for too long.
bool legs_follow(const World *world, Stepper *stepper, Actor *monster, float speed);
// One tick of `step`, bent by the crowd, and never faster than `speed`.
void legs_step(const World *world, const Stepper *stepper, Actor *monster, Vec2 step, float speed);
