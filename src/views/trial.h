// Tries a scene out, a little in each frame, just as "Show me" would play it.
#pragma once

#include "views/lab.h"

typedef enum {
    TRIAL_RUNNING,
    TRIAL_NO_SOLUTION,
    TRIAL_SOLUTION_FAILS,
    TRIAL_SOLUTION_WINS,
    TRIAL_WON_BY_IDLING, // whatever the solution does
} Verdict;

// About the scene that `lab` has open, as it starts. An edit begins the trial afresh. Each call
// does one frame's share of the work.
Verdict trial_of_solution(Lab *lab); // never TRIAL_WON_BY_IDLING
Verdict trial_of_challenge(Lab *lab);
