#include "sim/route.h"

#include "sim/nearest.h"
#include "sim/walk.h"

_Static_assert(sizeof(Route) == (ROUTE_MOST_CORNERS + 1) * sizeof(Vec2) + 8,
               "the world is hashed byte by byte, so a route has no padding");

// The middle of every cell of a path, and then the exact end. Each is in the clear from the last.
typedef struct {
    Path path;
    Vec2 end;
} Stops;

static Vec2 stop_at(const Stops *stops, int index) {
    return index < stops->path.count ? cell_centre(stops->path.cells[index]) : stops->end;
}

// A stop from `first` on that can be walked to in a straight line, while the one after it cannot.
static int last_clear_stop(const Map *map, const Stops *stops, Vec2 from, int first) {
    if (walk_is_clear(map, from, stops->end)) {
        return stops->path.count;
    }
    int clear = first;
    int blocked = stops->path.count;
    for (int leap = 1; blocked - clear > 1; leap = min_int(2 * leap, blocked)) {
        const int tried = min_int(clear + leap, (clear + blocked) / 2);
        if (walk_is_clear(map, from, stop_at(stops, tried))) {
            clear = tried;
        } else {
            blocked = tried;
        }
    }
    return clear;
}

static void add_corner(Route *route, Vec2 corner) {
    route->corners[route->count++] = corner;
}

// Like pulling a string tight: it leaves out every stop that a straight line can skip.
static void add_pulled_path(Route *route, const Map *map, Vec2 from, const Stops *stops) {
    int next = 0;
    while (next <= stops->path.count && route->count < ROUTE_MOST_CORNERS) {
        const int corner = last_clear_stop(map, stops, from, next);
        from = stop_at(stops, corner);
        add_corner(route, from);
        next = corner + 1;
    }
    route->goes_on = next <= stops->path.count;
}

int route_plan(Route *route, PathFinder *finder, const Map *map, Vec2 from, Vec2 goal) {
    *route = (Route){.goal = goal};
    const Vec2 start = walk_nearest_spot(map, from);
    if (map_stops_feet(map, cell_at(start))) {
        return 0; // the map has no floor at all
    }
    if (vec_distance(start, from) > 0) {
        add_corner(route, start);
    }
    if (walk_is_clear(map, start, goal)) {
        add_corner(route, goal);
        return 0;
    }
    const Vec2 end =
        nearest_spot(&(SpotSearch){map, goal, start, path_regions(finder, map), walk_spot_in_cell});
    if (walk_is_clear(map, start, end)) {
        add_corner(route, end);
        return 0;
    }
    path_find(finder, map, cell_at(start), cell_at(end));
    add_pulled_path(route, map, start, &(Stops){path_trace(finder), end});
    return path_cells_looked_at(finder);
}

Vec2 route_follow(Route *route, PathFinder *finder, const Map *map, Vec2 from, float distance) {
    Vec2 at = from;
    bool just_planned = false; // then it needs no checking, and may even lead out of a wall
    while (distance > 0 && !route_is_finished(route)) {
        if (route->next < route->count) {
            const Vec2 corner = route->corners[route->next];
            const float gap = vec_distance(at, corner);
            const bool arrives = gap <= distance;
            const Vec2 to = arrives ? corner : vec_mix(at, corner, distance / gap);
            if (just_planned || walk_is_clear(map, at, to)) {
                at = to;
                distance -= gap;
                route->next = (int16_t)(route->next + arrives);
                continue;
            }
        }
        route_plan(route, finder, map, at, route->goal);
        just_planned = true;
    }
    return at;
}
