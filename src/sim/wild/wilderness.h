// The shy monster's world as a whole: how it starts, goes on, and is changed from outside.
#pragma once

#include "sim/command.h"

// The `index` of a COMMAND_WILD.
typedef enum {
    CHANGE_PROP,    // `value` is a PropKind, put down `at`
    CHANGE_LAMP,    // lamp number `value` goes to `at`
    CHANGE_WEATHER, // for these, `value` is the new one
    CHANGE_LARDER,
    CHANGE_BODY,
    CHANGE_DIET,
    CHANGE_RUNG,    // rung `value` goes up by one
    CHANGE_NO_RUNG, // all rules of rung `value` are switched off
} WildChange;

static inline Command wild_command(WildChange change, int value, Vec2 at) {
    return (Command){.kind = COMMAND_WILD, .index = (int32_t)change, .at = at, .value = value};
}

void wilderness_new_round(World *world);
void wilderness_plan_anew(World *world); // after a number has changed, a way may cost otherwise
void wilderness_tick(World *world);
void wilderness_change(World *world, Stepper *stepper, const Command *command);
