// The hero runs laps along the map's outer wall, and the first monster gives chase. A new chase
// speed starts a new race.
#pragma once

#include "sim/toy.h"

enum { RACE_MOST_RESULTS = 8 };

typedef struct {
    float speed, time; // the monster's, and how long the hero lasted
} RaceResult;

typedef struct {
    float length, time, ended_for; // in seconds
    float speed;
    int corner; // that the hero runs to
    int result_count;
    RaceResult results[RACE_MOST_RESULTS]; // of the races so far, slowest first
    bool is_caught;
} Race;
