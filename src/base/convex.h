// Outlines with no dents, and the search for a gap between two of them.
#pragma once

#include "base/box.h"

enum { MOST_CORNERS = 8 };

// At least one corner, in order round the outline, either way round.
typedef struct {
    Vec2 corners[MOST_CORNERS];
    int count;
} Convex;

// A lane between two outlines. It lies from `from` to `to` along `axis`, and runs across that.
// With `to` less than `from` there is none, and that is how deep they are in each other.
typedef struct {
    Vec2 axis; // of length 1
    float from, to;
} Lane;

// Turned clockwise about (0, 0), and then moved.
Convex convex_placed(const Convex *shape, float degrees, Vec2 at);
Box convex_bounds(const Convex *shape);
// The widest of the lanes that run along an edge or along an axis.
Lane convex_widest_lane(const Convex *a, const Convex *b);

// Edges that just touch count, as they do for boxes.
static inline bool convex_overlaps(const Convex *a, const Convex *b) {
    const Lane lane = convex_widest_lane(a, b);
    return lane.to <= lane.from;
}
