// Looks a brain over for parts that can never do anything, or never rest. It may miss one, but
// blames none wrongly.
#pragma once

#include "sim/stepper.h"

typedef enum {
    HINT_UNREACHED,
    HINT_NO_WAY_OUT,
    HINT_HIDDEN,
    HINT_IMPOSSIBLE, // two of its conditions rule each other out
    HINT_FLICKERS
} HintKind;

typedef struct {
    HintKind kind;
    int subject;   // a state, or a rule
    int hidden_by; // an earlier rule that is always true when this one is
} Hint;

typedef struct {
    Hint each[MOST_STATES + MOST_RULES];
    int count;
} Hints;

static inline bool hint_is_about_rule(Hint hint) {
    return hint.kind >= HINT_HIDDEN;
}

Hints brain_hints(const Brain *brain);

// A rule that this monster took again and again in a burst of quick switches, or NO_RULE. Switches
// that wait for a timer, a finished job or news are meant to be quick.
int flickering_rule(const Brain *brain, const Event *events, int count, int monster);
void hints_add_flicker(Hints *hints, int rule); // unless they tell of one already

// One of them is true for a moment only.
bool conditions_are_news(const Conditions *when);
Condition condition_opposite(Condition condition);
