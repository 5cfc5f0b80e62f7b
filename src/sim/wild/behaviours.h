// The shy monster's actions. Like all actions, they say when they are done and pick no state.
#pragma once

#include "sim/wild/creature.h"

void behaviour_begin(World *world, Stepper *stepper, Actor *monster);
void behaviour_tick(World *world, Stepper *stepper, Actor *monster);
void behaviour_rethink(World *world, Stepper *stepper, Actor *monster);

// Each of these is one tick of an action, and returns whether that is done.

// daily_life.c
void begin_lying_low(const Creature *creature);
bool lie_low(const Creature *creature);
void begin_roaming(const Creature *creature);
bool roam(const Creature *creature);
bool go_to_bed(const Creature *creature);
bool slumber(const Creature *creature);
bool drink(const Creature *creature);
bool climb(const Creature *creature);
bool take_shelter(const Creature *creature);

// feeding.c
bool eat(const Creature *creature);
bool hunt_for_food(const Creature *creature);
bool go_back(const Creature *creature);
bool inspect_bait(const Creature *creature);

// fright.c
void drop_everything(const Creature *creature);
bool hide(const Creature *creature);
void begin_bolting(const Creature *creature);
bool bolt(const Creature *creature);
void rethink_bolting(const Creature *creature);
bool fight(const Creature *creature);
bool break_out(const Creature *creature);

// Goes to a place that it knows of. Returns true once it is there.
bool behaviour_go(const Creature *creature, PlaceKind place, ProfileField speed);
// Counts a tick of a deed. Returns true when it has taken its time, and starts the count anew.
bool behaviour_take_time(const Creature *creature, Deed deed, float seconds);
// Lowers a need, by a whole bar in `seconds`. Returns true once it is satisfied.
bool behaviour_relieve(const Creature *creature, Need need, float seconds);
