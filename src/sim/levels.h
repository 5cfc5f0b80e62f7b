// How a monster's numbers grow with its level.
#pragma once

#include "sim/fields.h"

// The share of the level 1 value that each level adds: 0 for a number that does not grow.
double level_share(const Settings *settings, ProfileField field);

// Before rounding: base × (1 + share × (level − 1)).
double level_added(double base, double share, int level);
// What the game does not do, for comparison: base × (1 + share) ^ (level − 1).
double level_multiplied(double base, double share, int level);
int level_round(double value); // halves go up

Profile level_profile(const Profile *base, const Settings *settings, int level);

int hits_needed(int health, int damage); // rounded up
