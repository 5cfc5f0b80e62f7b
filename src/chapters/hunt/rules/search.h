// The monsters' own path search, from the first monster's home to the hero, slowed down to be
// watched. Once the way is found, the monster is walked along it.
#pragma once

#include "sim/toy.h"

typedef enum {
    SEARCH_SHOWN,   // cells looked at so far
    SEARCH_BY_HAND, // the child steps through it, so it does not run on
    SEARCH_NEEDED,  // cells that the whole search looks at
    SEARCH_STEPS,   // of the way that it finds
    SEARCH_REACHES, // that way ends at the hero
    SEARCH_FOUND,   // all of it has been shown
    SEARCH_WALKED,  // steps that the monster has gone along the way
    SEARCH_PUZZLE,  // a fingerprint of map, start and goal
    SEARCH_VALUE_COUNT
} SearchValue;

// Leaves `finder` in the middle of the search, as far as it is shown.
void search_so_far(const World *world, PathFinder *finder);
