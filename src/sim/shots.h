// Projectiles. Each keeps to the lane that its telegraph showed, and that lane ends at a wall.
#pragma once

#include "sim/world.h"

void shots_launch(World *world, Stepper *stepper, Projectile shot);
void shots_tick(World *world, Stepper *stepper);
