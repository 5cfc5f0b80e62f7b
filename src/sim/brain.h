// A brain is a table: states, and rules that lead from some states to another. The first true rule
// wins. The tables themselves are in lessons/brains/.
#pragma once

#include "sim/condition.h"
#include "sim/senses.h"

enum { MOST_STATES = 32, MOST_RULES = 128, STATE_BEATEN = -1, NO_RULE = -1 };

typedef enum {
    ACTION_REST,
    ACTION_STROLL,
    ACTION_STARE,
    ACTION_CHASE,
    ACTION_ATTACK,
    ACTION_SEARCH,
    ACTION_GO_HOME,
    ACTION_GUARD,
    ACTION_FLEE,
    // The rest are the shy monster's.
    ACTION_LIE_LOW,
    ACTION_ROAM,
    ACTION_GO_TO_BED,
    ACTION_SLEEP,
    ACTION_EAT,
    ACTION_DRINK,
    ACTION_CLIMB,
    ACTION_HIDE,
    ACTION_BOLT,
    ACTION_FIGHT,
    ACTION_INSPECT,
    ACTION_HUNT,
    ACTION_GO_BACK,
    ACTION_SHELTER,
    ACTION_BREAK_OUT,
    ACTION_COUNT
} Action;

typedef struct {
    StateSet from;
    int32_t to;
    Conditions when;
    bool every_tick; // otherwise it is tested only at decisions
    bool calls;      // taking it calls the calm monsters nearby
    bool is_off;
    uint8_t rung; // of the ladder, counted from 1; 0 is none
} Rule;

typedef struct {
    int32_t state_count, rule_count;
    StateSet hunting; // in these it watches all round; the others are calm
    // It has some of the shy monster's actions. Its rules may then lead to the state that it is in,
    // which keeps it there, and so the rules further down have to wait.
    int32_t is_wild;
    Action actions[MOST_STATES];
    int8_t shifts[MOST_RULES]; // all 0, until the rungs are put in another order
    Rule rules[MOST_RULES];
} Brain;

static inline int lowest_state(StateSet states) {
    int state = 0;
    while (state < MOST_STATES - 1 && !state_in(state, states)) {
        state++;
    }
    return state;
}

// The number of the rule that is tested in this place.
static inline int rule_in_place(const Brain *brain, int place) {
    return place + brain->shifts[place];
}

// The values that a rule's conditions look at.
typedef struct {
    float left[MOST_CONDITIONS], right[MOST_CONDITIONS];
    Perception perception;
} Evidence;

// How a monster came into its state.
typedef struct {
    int32_t tick, from, rule;
    Evidence evidence;
} Switch;

typedef struct Stepper Stepper;

Evidence brain_evidence(const World *world, const Actor *monster, const Rule *rule);

// Puts a monster into its first state, as at the start of a scene.
void brain_start(World *world, Stepper *stepper, Actor *monster);
void brain_tick(World *world, Stepper *stepper, Actor *monster);
// Notes a switch and reports it, but begins no action.
void brain_switch(const World *world, Stepper *stepper, Actor *monster, int to, int rule);
// Brings the next decision forward, if a shorter think time asks for that.
void brain_retime(const World *world, Actor *monster);
