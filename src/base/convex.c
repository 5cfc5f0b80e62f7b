#include "base/convex.h"

typedef struct {
    float low, high;
} Shadow;

Convex convex_placed(const Convex *shape, float degrees, Vec2 at) {
    Convex placed = *shape;
    for (int i = 0; i < shape->count; i++) {
        placed.corners[i] = vec_add(at, vec_rotate(shape->corners[i], degrees));
    }
    return placed;
}

static Shadow shadow_on(const Convex *shape, Vec2 direction) {
    Shadow shadow = {INFINITY, -INFINITY};
    for (int i = 0; i < shape->count; i++) {
        const float along = vec_dot(shape->corners[i], direction);
        shadow = (Shadow){min_float(shadow.low, along), max_float(shadow.high, along)};
    }
    return shadow;
}

Box convex_bounds(const Convex *shape) {
    const Shadow x = shadow_on(shape, vec(1, 0));
    const Shadow y = shadow_on(shape, vec(0, 1));
    return (Box){x.low, y.low, x.high, y.high};
}

// Dividing by the length comes last, so that shadows that just touch still do.
static Lane lane_on(const Convex *a, const Convex *b, Vec2 direction) {
    const Shadow one = shadow_on(a, direction);
    const Shadow other = shadow_on(b, direction);
    const float length = vec_length(direction);
    return (Lane){vec_unit(direction), min_float(one.high, other.high) / length,
                  max_float(one.low, other.low) / length};
}

static Lane wider(Lane one, Lane other) {
    return other.to - other.from > one.to - one.from ? other : one;
}

static Lane widest_along_edges(Lane widest, const Convex *shape, const Convex *other) {
    for (int i = 0; i < shape->count; i++) {
        const Vec2 edge = vec_sub(shape->corners[(i + 1) % shape->count], shape->corners[i]);
        if (vec_length(edge) > 0) {
            widest = wider(widest, lane_on(shape, other, vec_across(edge)));
        }
    }
    return widest;
}

// The two axes part points, and lines that lie end to end, which have no edge that could.
Lane convex_widest_lane(const Convex *a, const Convex *b) {
    const Lane upright = wider(lane_on(a, b, vec(1, 0)), lane_on(a, b, vec(0, 1)));
    return widest_along_edges(widest_along_edges(upright, a, b), b, a);
}
