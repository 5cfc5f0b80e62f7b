// "What if?": the same hero movements once more, with one number or rule changed.
#pragma once

#include "sim/history.h"

enum { WHAT_IF_MOST_TICKS = 60 * TICKS_PER_SECOND };

typedef enum {
    DIFFERENCE_NONE,
    DIFFERENCE_STATE,
    DIFFERENCE_PLACE,
    DIFFERENCE_HEALTH, // the hero's or the monster's
} DifferenceKind;

// The first moment at which the two runs part.
typedef struct {
    DifferenceKind kind;
    int32_t tick;
    int monster;
    int state_before, state_now; // in the earlier run, and in the new one
    Vec2 at;
} Difference;

// Replays WHAT_IF_MOST_TICKS at most, round the tick at which `earlier` stands, with `change`.
// Returns the new run; both then stand at its first tick.
History *what_if(History *earlier, Command change, Difference *difference);
