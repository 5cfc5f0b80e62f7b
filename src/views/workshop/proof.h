// Runs every trial of the puzzle that is being made, with the solution and with the starting brain,
// a little in each frame.
#pragma once

#include "views/puzzle/solving.h"
#include "views/view.h"

typedef struct {
    TrialResult start[MOST_TRIALS], solution[MOST_TRIALS];
    int trial_count;
    bool is_complete;
    bool has_solution; // that can be read
    Offers needed;     // by the two brains
} Proof;

// Of the open creation as it is now, which is a puzzle. Nothing is known of an older version.
const Proof *proof_of(const View *view);
void proof_advance(const View *view);                         // once in a frame
int proof_first_lost(const Proof *proof, bool with_solution); // a trial, or -1
