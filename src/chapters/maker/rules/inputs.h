// Rows for the table of a toy that has buttons, and how it reads them.
#pragma once

#include "sim/world.h"

// One of `choices` is pressed by setting its number, counted from 1. The slider has no length, so
// a solution's `set` presses once, at the end of its glide.
#define TOY_BUTTONS(name, choices)                                                                 \
    { .key = (name), .most = (choices), .slider = {0, 0, 1}, }

enum { NOT_PRESSED = -1 };

// Which choice was pressed, counted from 0. This uses the press up.
static inline int toy_take_press(Toy *toy, int buttons) {
    const int choice = (int)toy->values[buttons] - 1;
    toy->values[buttons] = 0;
    return choice;
}

// Notes the present tick in a value, for `toy_since`.
static inline void toy_stamp(World *world, int stamp) {
    world->toy.values[stamp] = (float)world->tick;
}

static inline float toy_since(const World *world, int stamp) {
    return seconds_of(world->tick - (int32_t)world->toy.values[stamp]);
}
