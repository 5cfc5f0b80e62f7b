#include "sim/nearest.h"

#include <stddef.h>

// Distances closer together than this differ only by rounding.
static const float EQUALLY_NEAR = 0.0005f;
// How far outside the map a point can be before floats no longer tell its distances apart.
static const float FARTHEST_OUTSIDE = 10000;

typedef struct {
    SpotSearch search;
    Vec2 spot;
    float distance;
} Best;

static bool cell_counts(const SpotSearch *search, Cell cell) {
    return !map_stops_feet(search->map, cell) &&
           (search->regions == NULL || regions_join(search->regions, cell_at(search->from), cell));
}

static void try_cell(Best *best, Cell cell) {
    const SpotSearch *search = &best->search;
    const float limit = best->distance + EQUALLY_NEAR;
    if (!cell_counts(search, cell) ||
        vec_distance(box_nearest(cell_box(cell), search->point), search->point) > limit) {
        return;
    }
    const Vec2 spot = search->spot_in_cell(search->map, cell, search->point);
    const float distance = vec_distance(spot, search->point);
    const bool handier = vec_distance(spot, search->from) < vec_distance(best->spot, search->from);
    if (distance < best->distance - EQUALLY_NEAR || (distance <= limit && handier)) {
        best->spot = spot;
        best->distance = min_float(best->distance, distance);
    }
}

static void try_ring(Best *best, Cell middle, int ring) {
    for (int along = -ring; along < ring; along++) {
        try_cell(best, cell_moved(middle, along, -ring));
        try_cell(best, cell_moved(middle, ring, along));
        try_cell(best, cell_moved(middle, -along, ring));
        try_cell(best, cell_moved(middle, -ring, -along));
    }
}

Vec2 nearest_spot(const SpotSearch *search) {
    const Box whole = map_box(search->map);
    Best best = {*search, search->from, INFINITY};
    best.search.point =
        box_nearest(box_inset(whole, -FARTHEST_OUTSIDE, -FARTHEST_OUTSIDE), search->point);
    const Vec2 inside = box_nearest(whole, search->point);
    const float outside = vec_distance(inside, best.search.point);
    try_cell(&best, cell_at(inside));
    for (int ring = 1; ring <= max_int(search->map->width, search->map->height); ring++) {
        const float ring_distance = vec_length(vec(outside, (float)(ring - 1)));
        if (ring_distance > best.distance + EQUALLY_NEAR) {
            break;
        }
        try_ring(&best, cell_at(inside), ring);
    }
    return best.spot;
}
