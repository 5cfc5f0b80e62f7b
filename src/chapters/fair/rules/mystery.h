// A replay that goes round and round, and a fairness rule that is secretly missing from it.
#pragma once

#include "sim/fairness.h"
#include "sim/toy.h"

enum { MYSTERY_NO_RULE = -1 };

typedef struct {
    float length, clock; // of the replay, in seconds
    int number;          // a new one hides a rule; 0 hides none
    int asked;           // the number that the secret belongs to
    int secret;
    int answer; // counted from 1; 0 while there is none
    int streak;
    bool is_named[FAIRNESS_RULE_COUNT]; // as the missing one
    bool is_paused, is_misnamed;
} Mystery;

// Each is the index of a fairness rule, or MYSTERY_NO_RULE.
int mystery_secret(const Mystery *toy);
int mystery_answer(const Mystery *toy);
