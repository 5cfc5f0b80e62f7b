// A path made smooth: a few straight stretches from corner to corner.
#pragma once

#include "sim/path.h"

enum { ROUTE_MOST_CORNERS = 8 };

// All zero is a finished route.
typedef struct {
    Vec2 corners[ROUTE_MOST_CORNERS];
    Vec2 goal; // as it was asked for
    int16_t count, next;
    int32_t goes_on; // the way has more corners than fit, and is planned again at the last
} Route;

// Plans to `goal`, or to the nearest spot that can be reached. Returns the cells looked at.
int route_plan(Route *route, PathFinder *finder, const Map *map, Vec2 from, Vec2 goal);
// Goes `distance` along the route, round corners too, and returns the new position. It plans again
// if a wall has come between, because the figure was pushed or the map has changed.
Vec2 route_follow(Route *route, PathFinder *finder, const Map *map, Vec2 from, float distance);

static inline bool route_is_finished(const Route *route) {
    return route->next >= route->count && !route->goes_on;
}
