// The tables of the whole way down: depths, experience and gear. The values are in lessons/.
#pragma once

#include "sim/fields.h"

#include <stdint.h>

enum {
    DEPTH_COUNT = MOST_LEVEL, // a monster's level is its depth
    MOST_HERO_LEVEL = 31,
    ROOM_MONSTERS = 3,
    ARENA_MONSTERS = 2 * ROOM_MONSTERS, // beside the guardian
    MOST_GUARDIANS = 3,
};

typedef struct {
    int16_t breed, kind;
} Dweller;

typedef struct {
    Dweller roster[ROOM_MONSTERS];
    Dweller guardians[MOST_GUARDIANS]; // the first keeps the well, and the others side gates
    Dweller spider, stunder;           // the yardsticks: the roster's own, or else the plain ones
    int16_t guardian_count, rooms;
    int32_t look;
} Depth;

typedef struct {
    int32_t least, most;
} Target;

typedef struct {
    Depth depths[DEPTH_COUNT];
    int32_t level_costs[MOST_HERO_LEVEL - 1]; // experience from level 1 to 2, from 2 to 3 and so on
    int32_t sword_levels[MOST_SWORDS];        // the hero's level that each needs; 0 is never
    double health_share;                      // what each level adds to the hero's health
    double dodged;                            // the share of all attacks that a player avoids
    double safe_danger;
    Target judged_depths, lead, spider_hits, stunder_hits;
} Dungeon;
