// The monsters' own path search, from the first monster's home to the hero, slowed down to be
// watched. Once the way is found, the monster is walked along it.
#pragma once

#include "sim/path.h"
#include "sim/toy.h"

typedef struct {
    int shown, needed; // cells looked at so far, and by the whole search
    int steps;         // of the way that it finds
    float walked;      // steps that the monster has gone along that way
    int puzzle;        // a fingerprint of map, start and goal
    bool is_by_hand;   // the child steps through it, so it does not run on
    bool reaches;      // the way ends at the hero
    bool is_found;     // all of it has been shown
} SlowSearch;

// Leaves `finder` in the middle of the search, as far as it is shown.
void search_so_far(const World *world, PathFinder *finder);
