// The actions of a body with needs. Their rows are in sim/actions.c.
#pragma once

#include "sim/wild/needs.h"

// daily_life.c
void body_stop(const Turn *turn); // as any action begins
// As any action ticks. Only one that knows the land goes on up a tree or down a hole.
bool body_is_ready(const Turn *turn, bool knows_land);
// Goes to a place that it knows of. Returns true once it is there.
bool go_to_place(const Turn *turn, PlaceKind place, ProfileField speed);
// Lowers a need, by a whole bar in `seconds`. Returns true once it is satisfied.
bool relieve(const Turn *turn, Need need, float seconds);

bool settle_in_lair(const Turn *turn);
bool lie_low(const Turn *turn);
void begin_roaming(const Turn *turn);
bool roam(const Turn *turn);
bool go_to_bed(const Turn *turn);
bool slumber(const Turn *turn);
bool drink(const Turn *turn);
bool climb(const Turn *turn);
bool take_shelter(const Turn *turn);

// feeding.c
bool fetch(const Turn *turn);
bool forage(const Turn *turn);
bool munch(const Turn *turn);
bool fetch_and_munch(const Turn *turn);
bool forage_and_munch(const Turn *turn);
bool go_back(const Turn *turn);
bool inspect_bait(const Turn *turn);

// fright.c
void drop_everything(const Turn *turn);
bool hide(const Turn *turn);
bool peek(const Turn *turn);
void begin_bolting(const Turn *turn);
bool bolt(const Turn *turn);
void rethink_bolting(const Turn *turn);
bool huff(const Turn *turn);
bool shove(const Turn *turn);
bool huff_and_shove(const Turn *turn);
bool break_out(const Turn *turn);
