// How a shy monster gets about: along the darkest way, up trees, and down holes.
#pragma once

#include "sim/wild/needs.h"

// What a step into `cell` costs on top of its length, in steps.
float trail_toll(const World *world, const Actor *monster, Cell cell);

void trail_plan(const Turn *turn, Cell goal);
// One tick of the way to `goal`, which it plans when it has to. Returns true once it is there, or
// as near as it can get.
bool trail_go(const Turn *turn, Cell goal, float speed);

// One tick of climbing, digging or diving, at one whole height in `seconds`. True once it is there.
bool trail_rise(const Turn *turn, float height, float seconds);
bool trail_come_out(const Turn *turn); // the same, back to the ground
// Gets out of sight where it stands, as well as it can. Returns true once that is done.
bool trail_settle(const Turn *turn);
