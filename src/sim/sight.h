// What eyes can see. Walls stop them, water does not, and neither does the crack between two walls
// that touch at a corner let them through.
#pragma once

#include "sim/map.h"

typedef struct {
    Vec2 at;
    float facing;             // degrees
    float view_angle;         // the whole cone, 0 to 360 degrees
    float range_ahead;        // inside the cone
    float range_around;       // everywhere else, but never farther than `range_ahead`
    unsigned also_stopped_by; // STOPS_ bits, for the reach of a blow that cannot cross water
} Eyes;

typedef struct {
    float share; // how much of the line, from 0 to 1, lies before the wall; exactly 1 if none
    Cell wall;
    Cell step; // by which the line entered that cell; zero if it began there
} SightHit;

// A line that only grazes the corner of one wall is clear. Clear one way means clear the other way.
// A wall is any tile with one of the STOPS_ bits in `stops`.
SightHit sight_first_wall(const Map *map, Vec2 from, Vec2 to, unsigned stops);

static inline bool line_is_clear(const Map *map, Vec2 from, Vec2 to, unsigned stops) {
    return sight_first_wall(map, from, to, stops).share >= 1;
}

static inline float sight_clear_share(const Map *map, Vec2 from, Vec2 to) {
    return sight_first_wall(map, from, to, STOPS_EYES).share;
}

static inline bool sight_is_clear(const Map *map, Vec2 from, Vec2 to) {
    return line_is_clear(map, from, to, STOPS_EYES);
}

typedef enum {
    SIGHT_SEEN,
    SIGHT_TOO_FAR, // beyond `range_ahead`
    SIGHT_WALL,
    SIGHT_BEHIND, // near enough and a clear line, but outside the cone and `range_around`
} Sight;

Sight sight_test(const Map *map, const Eyes *eyes, Vec2 point);

enum { SIGHT_MOST_OUTLINE = 2048 };

// The polygon around all points that are SIGHT_SEEN. Returns the number of its corners.
int sight_outline(const Map *map, const Eyes *eyes, Vec2 corners[SIGHT_MOST_OUTLINE]);
