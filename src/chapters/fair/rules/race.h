// The hero runs laps along the map's outer wall, and the first monster gives chase. A new chase
// speed starts a new race.
#pragma once

#include "sim/toy.h"

enum { RACE_MOST_RESULTS = 8 };

typedef enum {
    RACE_LENGTH, // in seconds
    RACE_TIME,
    RACE_CAUGHT,
    RACE_VALUE_COUNT,
    // The rest have no names.
    RACE_SPEED = RACE_VALUE_COUNT,
    RACE_CORNER,
    RACE_ENDED_FOR, // seconds
    RACE_RESULT_COUNT,
    RACE_SPEEDS,                                  // of the races so far, slowest first
    RACE_TIMES = RACE_SPEEDS + RACE_MOST_RESULTS, // how long the hero lasted in each
} RaceValue;
