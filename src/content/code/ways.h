// A condition with `or` and `not`, multiplied out: each way in which it can be true is one rule.
#pragma once

#include "base/memory.h"
#include "sim/condition.h"

typedef struct {
    StateSet from; // may hold states that do not exist
    Conditions when;
} Way;

typedef enum { EXCESS_NONE, EXCESS_WAYS, EXCESS_CONDITIONS } Excess;

// With an excess the ways are not known, which only matters if a rule is made of them.
typedef struct {
    const Way *each;
    int count;
    Excess excess;
} Ways;

Ways ways_in(StateSet states, Arena *arena);
Ways ways_from_nowhere(Arena *arena);            // a rule that is kept, though no state has it
Ways ways_of(Condition condition, Arena *arena); // TEST_UNEQUAL is two ways
Ways ways_and(Ways a, Ways b, Arena *arena);
Ways ways_or(Ways a, Ways b, Arena *arena);

Condition condition_denied(Condition condition);
Condition condition_upright(Condition condition); // 3 < distance becomes distance > 3
bool same_conditions(const Conditions *a, const Conditions *b);
