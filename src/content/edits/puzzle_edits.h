// What can be done to a creation as a puzzle. All but the first need one that is; see focus.h.
#pragma once

#include "content/edits/creation.h"
#include "content/formats/puzzle.h"

// The subject becomes the first monster, and its brain both the solution and the start.
void make_puzzle(Subject subject);
void unmake_puzzle(Creation *creation); // keeps the trial in focus, with the solution

void add_trial(Creation *creation);    // a copy of the one in focus, as the last
void remove_trial(Creation *creation); // the one in focus, if it is not the only one
void set_time_limit(Creation *creation, double seconds);

void switch_offer(Creation *creation, const char *list, const char *word);
void set_hint(Creation *creation, int index, const char *typed); // at most one past the last
void set_teacher_note(Creation *creation, const char *key, const char *typed);

static inline const Puzzle *creation_puzzle(const Creation *creation) {
    return creation->now->whole.puzzle;
}
