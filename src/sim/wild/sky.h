// Day and night, and how much light falls where. Light runs from 0 to 1.
#pragma once

#include "sim/world.h"

#define SKY_NIGHTFALL 0.6f

// From 0 at dawn, over SKY_NIGHTFALL, up to 1.
float sky_time_of_day(const World *world);
// It changes in a few steps, so that the stage need not be painted anew in every frame.
float sky_daylight(const World *world);

static inline bool sky_is_night(const World *world) {
    return sky_time_of_day(world) >= SKY_NIGHTFALL;
}

float sky_lamplight(const World *world, Cell cell);
float sky_light(const World *world, Cell cell); // from the sky and the lamps, less any shade

// Returns false if there are more than MOST_LAMPS.
bool sky_find_lamps(World *world);
void sky_move_lamp(World *world, int lamp, Cell to); // only onto plain floor
