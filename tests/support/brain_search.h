// Makes brains from what a puzzle offers: all small ones, random ones, and those near a given one.
#pragma once

#include "brain_judge.h"

enum { MOST_PALETTE_CONDITIONS = 96 };

typedef struct {
    BrainJudge *judge;
    Random random;
    bool has_free_states; // otherwise the editor keeps to those of the starting brain
    int action_count, condition_count;
    Action actions[ACTION_COUNT];
    Condition conditions[MOST_PALETTE_CONDITIONS];
    Brain winner; // after a search that returns true
} BrainSearch;

BrainSearch brain_search_of(BrainJudge *judge);

// Each returns whether it has found a winner.
bool search_without_rules(BrainSearch *search);
bool search_one_rule(BrainSearch *search);  // with one condition or two
bool search_two_rules(BrainSearch *search); // with one condition each
bool search_at_random(BrainSearch *search, int rule_count, int samples);
// Every way to drop a rule or to merge two, and `samples` of those with up to three changes more.
bool search_smaller_than(BrainSearch *search, const Brain *brain, int samples);
