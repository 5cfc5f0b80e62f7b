// The first monster's health by adding and by multiplying, at the chosen level and the one before.
#pragma once

#include "sim/toy.h"

// In a riddle the graph stops short, and the child names a level before seeing it.
typedef enum { RIDDLE_NONE, RIDDLE_OVER_HERO, RIDDLE_OVER_DOUBLE } Riddle;

typedef struct {
    int added, added_before, multiplied;
    float ratio, ratio_before; // multiplied to added
    float factor;              // 1 + share
    Riddle riddle;
    int round;                   // each has numbers of its own, so a miss gives nothing away
    int answer;                  // the first level that passes the mark
    int known;                   // the last level that shows before the check
    int guess;                   // the level that was checked; 0 until then
    bool is_guessing, is_hidden; // the second is about the chosen level
} Growth;

typedef double GrowthFormula(double base, double share, int level); // one of those in levels.h

double growth_exact(const World *world, GrowthFormula *formula, int level);
int growth_added(const World *world, int level); // rounded, as in the game
int growth_last_shown(const World *world);       // the chosen level, unless a riddle hides it

void growth_check(World *world, int choice);
void growth_next_riddle(World *world, int choice);
