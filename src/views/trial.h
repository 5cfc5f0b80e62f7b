// Tries a scene out, a little in each frame, just as "Show me" would play it.
#pragma once

#include "views/view.h"

typedef enum {
    TRIAL_RUNNING,
    TRIAL_NO_SOLUTION,
    TRIAL_SOLUTION_FAILS,
    TRIAL_SOLUTION_WINS,
    TRIAL_WON_BY_IDLING, // whatever the solution does
} Verdict;

// These are about the scene that the lab has open, as it starts. An edit begins the trial afresh.
// Each call does one frame's share of the work.
Verdict trial_of_challenge(Lab *lab);
// Never TRIAL_WON_BY_IDLING. The last verdict stands during a gesture, and until there is a new
// one.
Verdict trial_of_solution(const View *view);
// Whether "Show me" has something to show. The lessons' own solutions need no trial.
bool solution_can_be_shown(const View *view);
