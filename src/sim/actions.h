// What a monster does in a state. An action moves it and says when it is done; it never picks the
// next state, because that is the brain's job.
#pragma once

#include "base/names.h"
#include "sim/world.h"

Names action_names(void);

void action_begin(World *world, Stepper *stepper, Actor *monster);
void action_tick(World *world, Stepper *stepper, Actor *monster);
void action_rethink(World *world, Stepper *stepper, Actor *monster); // at each decision
// Picks by chance when a rest that begins now will end.
void action_time_rest(const World *world, Actor *monster);
