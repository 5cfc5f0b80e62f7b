#include "base/slide.h"

// Long steps are taken in pieces, or going across and then down could lead round a wall.
static const float LONGEST_PIECE = 0.25f;
// Far more than the widest map, and few enough pieces to take in one go.
static const float LONGEST_STEP = 512;

Vec2 slide_within(StepLimit limit, const void *walls, Vec2 from, Vec2 step) {
    const float length = max_float(fabsf(step.x), fabsf(step.y));
    const int pieces = (int)ceilf(min_float(length, LONGEST_STEP) / LONGEST_PIECE);
    const float share = length > LONGEST_STEP ? LONGEST_STEP / length : 1;
    Vec2 at = from;
    for (int i = 0; i < pieces; i++) {
        const Vec2 piece = vec_scale(step, share / (float)pieces);
        at.x += limit(walls, at, vec(1, 0), piece.x);
        at.y += limit(walls, at, vec(0, 1), piece.y);
    }
    return at;
}

static float gap_ahead(Box box, Box wall, Vec2 axis, float step) {
    if (axis.x > 0) {
        return box_gap(box, wall, step > 0 ? GAP_A_LEFT : GAP_A_RIGHT);
    }
    return box_gap(box, wall, step > 0 ? GAP_A_ABOVE : GAP_A_BELOW);
}

float slide_up_to(Box box, Box wall, Vec2 axis, float step) {
    const float room = max_float(0, gap_ahead(box, wall, axis, step) - SLIDE_SKIN);
    return clamp_float(step, -room, room);
}

typedef struct {
    Box box;
    const Box *walls;
    int count;
} Among;

static bool is_in_the_way(Box box, Box wall, Vec2 axis, float step) {
    const Vec2 across = vec(axis.y, axis.x);
    return gap_ahead(box, wall, axis, step) >= 0 && gap_ahead(box, wall, across, 1) < 0 &&
           gap_ahead(box, wall, across, -1) < 0;
}

static float step_among(const void *walls, Vec2 at, Vec2 axis, float step) {
    const Among *among = walls;
    const Box box = box_moved(among->box, at);
    for (int i = 0; i < among->count; i++) {
        if (is_in_the_way(box, among->walls[i], axis, step)) {
            step = slide_up_to(box, among->walls[i], axis, step);
        }
    }
    return step;
}

Vec2 slide_among(Box box, const Box *walls, int count, Vec2 from, Vec2 step) {
    return slide_within(step_among, &(Among){box, walls, count}, from, step);
}
