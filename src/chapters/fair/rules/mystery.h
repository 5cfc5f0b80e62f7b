// A replay that goes round and round, and a fairness rule that is secretly missing from it.
#pragma once

#include "sim/fairness.h"
#include "sim/toy.h"

enum { MYSTERY_NO_RULE = -1 };

typedef enum {
    MYSTERY_LENGTH, // of the replay, in seconds
    MYSTERY_CLOCK,
    MYSTERY_PAUSED,
    MYSTERY_NUMBER, // a new one hides a rule; 0 hides none
    MYSTERY_NAMED,  // one for each rule: 1 names it as the missing one
    MYSTERY_STREAK = MYSTERY_NAMED + FAIRNESS_RULE_COUNT,
    MYSTERY_VALUE_COUNT,
    // The rest have no names.
    MYSTERY_ASKED = MYSTERY_VALUE_COUNT, // the number that the secret belongs to
    MYSTERY_SECRET,
    MYSTERY_ANSWER, // counted from 1; 0 while there is none
} MysteryValue;

// Each is the index of a fairness rule, or MYSTERY_NO_RULE.
int mystery_secret(const Toy *toy);
int mystery_answer(const Toy *toy);
