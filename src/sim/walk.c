#include "sim/walk.h"

#include "base/slide.h"
#include "sim/nearest.h"

// Walls are tested with a box that is a skin too big, and figures stop a skin short of that again,
// so that rounding never leaves the true box inside a wall.
static const float REACH = WALK_HALF_WIDTH + SLIDE_SKIN;
static const float RESTING_DISTANCE = WALK_HALF_WIDTH + 2 * SLIDE_SKIN;

static int ceiling_int(float value) {
    return -floor_int(-value);
}

static inline bool area_is_free(const Map *map, Box area) {
    const Cell first = cell_at(vec(area.x0, area.y0));
    const Cell beyond = {ceiling_int(area.x1), ceiling_int(area.y1)};
    for (int y = first.y; y < beyond.y; y++) {
        for (int x = first.x; x < beyond.x; x++) {
            if (map_stops_feet(map, (Cell){x, y})) {
                return false;
            }
        }
    }
    return true;
}

static Box whole_box(Vec2 at) {
    return (Box){at.x - REACH, at.y - REACH, at.x + REACH, at.y + REACH};
}

// Cuts off the side of `box` that reaches into the neighbour `x` across and `y` down from `cell`.
// At a corner there are two such sides, and it cuts the one that loses less.
static Box cut_clear_of(Box box, Cell cell, int x, int y) {
    const Box wall = cell_box(cell_moved(cell, x, y));
    if (!box_overlaps_strictly(box, wall)) {
        return box;
    }
    const Box inside = box_shared(box, wall);
    if (y == 0 || (x != 0 && box_width(inside) < box_height(inside))) {
        return x < 0 ? (Box){wall.x1, box.y0, box.x1, box.y1}
                     : (Box){box.x0, box.y0, wall.x0, box.y1};
    }
    return y < 0 ? (Box){box.x0, wall.y1, box.x1, box.y1} : (Box){box.x0, box.y0, box.x1, wall.y0};
}

// The wall box, less what is already inside a wall: so a figure that stands too close can slide.
static Box wall_box(const Map *map, Vec2 at) {
    static const Cell SIDES_THEN_CORNERS[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                              {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    Box box = whole_box(at);
    if (area_is_free(map, box)) {
        return box;
    }
    const Cell cell = cell_at(at);
    for (int i = 0; i < COUNT_OF(SIDES_THEN_CORNERS); i++) {
        const Cell way = SIDES_THEN_CORNERS[i];
        if (map_stops_feet(map, cell_moved(cell, way.x, way.y))) {
            box = cut_clear_of(box, cell, way.x, way.y);
        }
    }
    return box;
}

// Only the row or column of cells beyond the box's leading edge can be in the way of a short step.
static float allowed_step(const void *map, Vec2 at, Vec2 axis, float step) {
    const Box box = wall_box(map, at);
    const bool forwards = step > 0;
    const float edge = vec_dot(axis, forwards ? vec(box.x1, box.y1) : vec(box.x0, box.y0));
    const float next = (float)(forwards ? ceiling_int(edge) : floor_int(edge) - 1);
    const Box ahead =
        axis.x > 0 ? (Box){next, box.y0, next + 1, box.y1} : (Box){box.x0, next, box.x1, next + 1};
    const float allowed = slide_up_to(box, ahead, axis, step);
    return allowed == step || area_is_free(map, ahead) ? step : allowed;
}

Vec2 walk_slide(const Map *map, Vec2 from, Vec2 step) {
    return slide_within(allowed_step, map, from, step);
}

// The part of one row of cells that `box` sweeps over as it moves by `step`.
static Box swept_in_row(Box box, Vec2 step, int row) {
    const float top = (float)row;
    float one_end = 0;
    float other_end = step.x;
    if (step.y != 0) {
        one_end = step.x * clamp_float((top - box.y1) / step.y, 0, 1);
        other_end = step.x * clamp_float((top + 1 - box.y0) / step.y, 0, 1);
    }
    return (Box){box.x0 + min_float(one_end, other_end), top,
                 box.x1 + max_float(one_end, other_end), top + 1};
}

// Most steps are short and in the open, and then one look settles it.
static bool is_far_from_walls(const Map *map, Vec2 from, Vec2 step) {
    return vec_dot(step, step) < 1 &&
           area_is_free(map, box_inset(whole_box(from), -fabsf(step.x), -fabsf(step.y)));
}

bool walk_is_clear(const Map *map, Vec2 from, Vec2 to) {
    if (!box_holds(map_box(map), from) || !box_holds(map_box(map), to)) {
        return false;
    }
    const Vec2 step = vec_sub(to, from);
    if (is_far_from_walls(map, from, step)) {
        return true;
    }
    const Box box = wall_box(map, from);
    const int beyond = ceiling_int(box.y1 + max_float(step.y, 0));
    // From the near end, because a wall that ends the search early is most likely there.
    const int first = floor_int(box.y0 + min_float(step.y, 0));
    for (int i = 0; i < beyond - first; i++) {
        const int row = step.y < 0 ? beyond - 1 - i : first + i;
        if (!area_is_free(map, swept_in_row(box, step, row))) {
            return false;
        }
    }
    return true;
}

// A cell has nine parts. The box always fits in the middle one, and it fits in an outer one if feet
// can step to the neighbour on that side.
Vec2 walk_spot_in_cell(const Map *map, Cell cell, Vec2 point) {
    const Box whole = cell_box(cell);
    if (box_holds(whole, point) && area_is_free(map, whole_box(point))) {
        return point;
    }
    const Box middle = box_inset(whole, RESTING_DISTANCE, RESTING_DISTANCE);
    const float xs[] = {whole.x0, middle.x0, middle.x1, whole.x1};
    const float ys[] = {whole.y0, middle.y0, middle.y1, whole.y1};
    Vec2 best = box_nearest(middle, point);
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            const Vec2 spot = box_nearest((Box){xs[x], ys[y], xs[x + 1], ys[y + 1]}, point);
            if (vec_distance(spot, point) < vec_distance(best, point) &&
                map_allows_step(map, cell, x - 1, y - 1)) {
                best = spot;
            }
        }
    }
    return best;
}

Vec2 walk_nearest_spot(const Map *map, Vec2 point) {
    if (box_holds(map_box(map), point) && area_is_free(map, whole_box(point))) {
        return point;
    }
    return nearest_spot(&(SpotSearch){
        .map = map, .point = point, .from = point, .spot_in_cell = walk_spot_in_cell});
}
