#include "sim/sight.h"

#include <float.h>
#include <stdlib.h>

// Rounding must not decide about a point that is exactly at the edge of a range or of the cone.
static const float RANGE_SLACK = 0.0001f;
static const float DEGREES_SLACK = 0.001f;

// Lines are followed in whole numbers, which do not round: both directions cross the same cells.
enum { UNITS_PER_CELL = 1 << 20 };
static const float FARTHEST = 100000; // so that the products below fit in 64 bits

// A line's progress in one of the two directions, across or down.
typedef struct {
    int first_cell;
    int step;        // 1 or -1
    int steps_left;  // grid lines that are still to be crossed
    int64_t length;  // in units
    int64_t to_line; // from the start to the next grid line, in units
} Axis;

static Axis axis_between(float from, float to) {
    from = clamp_float(from, -FARTHEST, FARTHEST);
    to = clamp_float(to, -FARTHEST, FARTHEST);
    const int64_t start = (int64_t)floorf(from * UNITS_PER_CELL);
    const int64_t end = (int64_t)floorf(to * UNITS_PER_CELL);
    const int cell = floor_int(from);
    const int64_t into_cell = start - (int64_t)cell * UNITS_PER_CELL;
    return (Axis){.first_cell = cell,
                  .step = end > start ? 1 : -1,
                  .steps_left = abs(floor_int(to) - cell),
                  .length = llabs(end - start),
                  .to_line = end > start ? UNITS_PER_CELL - into_cell : into_cell};
}

// Across or down, whichever grid line comes first; both at once exactly through a corner.
static Cell next_step(const Axis *x, const Axis *y) {
    const int64_t lead = x->to_line * y->length - y->to_line * x->length;
    const bool across = x->steps_left > 0 && (y->steps_left == 0 || lead <= 0);
    const bool down = y->steps_left > 0 && (x->steps_left == 0 || lead >= 0);
    return (Cell){across ? x->step : 0, down ? y->step : 0};
}

static void cross_line(Axis *axis) {
    axis->steps_left--;
    axis->to_line += UNITS_PER_CELL;
}

// Always below 1, even where the line ends on the wall's very edge.
static float share_at_line(const Axis *axis) {
    return min_float((float)axis->to_line / (float)axis->length, 1 - FLT_EPSILON);
}

static bool is_crack(const Map *map, Cell cell, Cell step, unsigned stops) {
    return step.x != 0 && step.y != 0 && map_stops(map, cell_moved(cell, step.x, 0), stops) &&
           map_stops(map, cell_moved(cell, 0, step.y), stops);
}

SightHit sight_first_wall(const Map *map, Vec2 from, Vec2 to, unsigned stops) {
    Axis x = axis_between(from.x, to.x);
    Axis y = axis_between(from.y, to.y);
    Cell cell = {x.first_cell, y.first_cell};
    if (map_stops(map, cell, stops)) {
        return (SightHit){.share = 0, .wall = cell};
    }
    while (x.steps_left > 0 || y.steps_left > 0) {
        const Cell step = next_step(&x, &y);
        const Cell next = cell_moved(cell, step.x, step.y);
        if (map_stops(map, next, stops) || is_crack(map, cell, step, stops)) {
            return (SightHit){step.x != 0 ? share_at_line(&x) : share_at_line(&y), next, step};
        }
        if (step.x != 0) {
            cross_line(&x);
        }
        if (step.y != 0) {
            cross_line(&y);
        }
        cell = next;
    }
    return (SightHit){.share = 1};
}

static bool is_in_cone(const Eyes *eyes, Vec2 point) {
    const float turn = degrees_turn(eyes->facing, vec_degrees(vec_sub(point, eyes->at)));
    return fabsf(turn) <= eyes->view_angle / 2 + DEGREES_SLACK;
}

Sight sight_test(const Map *map, const Eyes *eyes, Vec2 point) {
    const float distance = vec_distance(eyes->at, point) - RANGE_SLACK;
    if (distance > eyes->range_ahead) {
        return SIGHT_TOO_FAR;
    }
    if (!line_is_clear(map, eyes->at, point, STOPS_EYES | eyes->also_stopped_by)) {
        return SIGHT_WALL;
    }
    return distance <= eyes->range_around || is_in_cone(eyes, point) ? SIGHT_SEEN : SIGHT_BEHIND;
}
