// Every change from outside is a command, so that a run can be played again.
#pragma once

#include "sim/world.h"

typedef enum {
    COMMAND_STEER, // `index` is a Steering, toward `at`; in a match, `value` is the player
    COMMAND_SWING,
    COMMAND_PLACE,       // a script puts the hero `at`
    COMMAND_HIT,         // a script hits monster `index`
    COMMAND_PUT_HERO,    // by hand, `at`
    COMMAND_PUT_MONSTER, // by hand: monster `index`, `at`
    COMMAND_MOVE_HOME,   // monster `index` starts afresh `at`
    COMMAND_PAINT,       // `index` is a Tile, `at`
    COMMAND_SET,         // `term` becomes `value`; a profile field does so for every monster
    COMMAND_SWITCH_RULE, // rule `index % MOST_RULES` of brain `index / MOST_RULES`; 0 is off
    COMMAND_NEW_ROUND,
    COMMAND_RIGHT_GUESS,
    COMMAND_WRONG_GUESS,
    COMMAND_SHOW,      // "Show me" begins
    COMMAND_WILD,      // `index` is a WildChange
    COMMAND_KNOCK,     // as if on a plate of ThingKind `index`
    COMMAND_TURN,      // monster `index` keeps watch toward `value` degrees
    COMMAND_CALL,      // monster `index` calls its friends
    COMMAND_HAND_OVER, // in a match, player `value` steers monster `index` from now on, or NOBODY
} CommandKind;

typedef struct {
    int32_t tick; // it is applied after this tick's step
    CommandKind kind;
    int32_t index;
    Vec2 at;
    Term term;
    double value;
} Command;

// Commands in the order of their ticks.
typedef struct {
    const Command *commands;
    int count;
} Script;

void command_apply(World *world, Stepper *stepper, const Command *command);
// Whether COMMAND_PAINT would change anything. Nobody gets walled in or flooded.
bool command_can_paint(const World *world, Cell cell, Tile tile);

int script_first_at(Script script, int32_t tick); // the first command at this tick or later
