// Looks a brain over for parts that can never do anything, or never rest. It may miss one, but
// blames none wrongly.
#pragma once

#include "sim/brain.h"

typedef enum { HINT_UNREACHED, HINT_NO_WAY_OUT, HINT_HIDDEN, HINT_FLICKERS } HintKind;

typedef struct {
    HintKind kind;
    int subject;   // a state, or the rule that is hidden or flickers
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
