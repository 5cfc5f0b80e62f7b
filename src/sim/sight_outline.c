// The outline of what eyes see, found with a fan of rays. Where two neighbouring rays end on
// different things, halving the angle between them again and again finds the edge.
#include "sim/sight.h"

#include <stdlib.h>

static const float WIDEST_DEGREES = 3; // between two rays, for a smooth arc
static const float WIDEST_GAP = 0.5f;  // between their tips, so that no wall fits between them
static const float SHARPNESS = 0.002f; // how closely an edge is found, in cells
static const float SAME_CORNER = 0.005f;
static const float CELLS_PER_DEGREE = 0.01745329f; // along a circle of radius 1
enum { MOST_RAYS_PER_ARC = SIGHT_MOST_OUTLINE / 2 - 2 };

typedef struct {
    float from, width; // degrees
    float range;
} Arc;

typedef struct {
    float degrees;
    Vec2 tip;
    bool stopped; // by a wall within the range
    SightHit hit;
} Ray;

typedef struct {
    const Map *map;
    Vec2 eye;
    unsigned stops;
    Vec2 *corners;
    int count;
    int rays_left; // one corner is kept free for each, so the outline always gets all the way round
} Outline;

// It looks a little too far, to notice a corner that pokes into the arc between two rays.
static Ray cast_ray(const Outline *outline, float range, float degrees) {
    const Vec2 direction = vec_from_degrees(degrees);
    const float length = range + WIDEST_GAP;
    const SightHit hit = sight_first_wall(
        outline->map, outline->eye, vec_along(outline->eye, direction, length), outline->stops);
    const float clear = hit.share * length;
    return (Ray){degrees, vec_along(outline->eye, direction, min_float(clear, range)),
                 clear < range, hit};
}

// Whether both end in the open, or on one flat piece of wall.
static bool end_alike(const Ray *a, const Ray *b) {
    const int across = abs(a->hit.wall.x - b->hit.wall.x);
    const int down = abs(a->hit.wall.y - b->hit.wall.y);
    return a->stopped == b->stopped && same_cell(a->hit.step, b->hit.step) &&
           across <= (a->hit.step.x == 0) && down <= (a->hit.step.y == 0);
}

static void add_corner(Outline *outline, Vec2 corner) {
    if (outline->count == 0 ||
        vec_distance(outline->corners[outline->count - 1], corner) > SAME_CORNER) {
        outline->corners[outline->count++] = corner;
    }
}

// Moves the rays together until they end alike or have the first edge between them.
static void close_in(const Outline *outline, float range, Ray *before, Ray *after) {
    while (!end_alike(before, after) &&
           (after->degrees - before->degrees) * CELLS_PER_DEGREE * range > SHARPNESS) {
        const Ray middle = cast_ray(outline, range, (before->degrees + after->degrees) / 2);
        *(end_alike(before, &middle) ? before : after) = middle;
    }
}

// Returns false if there was no room for all of them.
static bool add_edges_between(Outline *outline, float range, Ray before, const Ray *last) {
    while (!end_alike(&before, last)) {
        if (outline->count + 2 + outline->rays_left > SIGHT_MOST_OUTLINE) {
            return false;
        }
        Ray after = *last;
        close_in(outline, range, &before, &after);
        if (!end_alike(&before, &after) && (before.stopped || after.stopped)) {
            add_corner(outline, before.tip);
            add_corner(outline, after.tip);
        }
        before = after;
    }
    return true;
}

// The number of gaps between the rays of an arc.
static int arc_gaps(Arc arc) {
    const float for_shape = arc.width / WIDEST_DEGREES;
    const float for_walls = arc.width * CELLS_PER_DEGREE * arc.range / WIDEST_GAP;
    return 1 + floor_int(clamp_float(max_float(for_shape, for_walls), 0, MOST_RAYS_PER_ARC));
}

static void add_arc(Outline *outline, Arc arc) {
    const int gaps = arc_gaps(arc);
    Ray before = cast_ray(outline, arc.range, arc.from);
    add_corner(outline, before.tip);
    outline->rays_left--;
    for (int i = 1; i <= gaps; i++) {
        const Ray ray = cast_ray(outline, arc.range, arc.from + arc.width * (float)i / (float)gaps);
        const bool exact = add_edges_between(outline, arc.range, before, &ray);
        // The middle of a flat wall needs no corner.
        if (!ray.stopped || !exact || i == gaps) {
            add_corner(outline, ray.tip);
        }
        outline->rays_left--;
        before = ray;
    }
}

int sight_outline(const Map *map, const Eyes *eyes, Vec2 corners[SIGHT_MOST_OUTLINE]) {
    Outline outline = {.map = map, .eye = eyes->at, .stops = STOPS_EYES | eyes->also_stopped_by};
    outline.corners = corners;
    // Halving an angle must come to an end before floats run out of digits.
    const float ahead = clamp_float(eyes->range_ahead, 0, 2 * MAP_MOST_SIDE);
    if (eyes->view_angle >= 360 || eyes->range_around >= ahead) {
        const Arc circle = {0, 360, ahead};
        outline.rays_left = arc_gaps(circle) + 1;
        add_arc(&outline, circle);
    } else {
        const Arc cone = {degrees_wrap(eyes->facing - eyes->view_angle / 2), eyes->view_angle,
                          ahead};
        const Arc rest = {cone.from + cone.width, 360 - cone.width, eyes->range_around};
        outline.rays_left = arc_gaps(cone) + arc_gaps(rest) + 2;
        add_arc(&outline, cone);
        add_arc(&outline, rest);
    }
    const bool ends_meet = vec_distance(corners[0], corners[outline.count - 1]) <= SAME_CORNER;
    return outline.count - (outline.count > 1 && ends_meet);
}
