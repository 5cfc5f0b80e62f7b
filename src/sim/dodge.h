// Which way to run from a telegraph. "Show me" dodges with this.
#pragma once

#include "sim/world.h"

// The first monster whose aim has been locked on the hero for `seconds`, or NULL.
const Actor *dodge_threat(const World *world, float seconds);
// A spot a short run away, in the direction that leaves the monster's zone soonest.
Vec2 dodge_spot(const World *world, const Actor *monster);
