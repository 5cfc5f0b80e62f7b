#include "views/instruments/graph_layout.h"

enum { SAMPLES = 96 };

GraphLayout graph_layout(const BrainFile *brain, Box box, Vec2 state_size, float unit) {
    GraphLayout layout = {.count = brain->table.state_count, .unit = unit};
    const Box centres = box_inset(box, state_size.x / 2, state_size.y / 2);
    for (int i = 0; i < layout.count; i++) {
        const Vec2 place = brain->states[i].place;
        const Vec2 centre = vec(roundf(mix_float(centres.x0, centres.x1, place.x)),
                                roundf(mix_float(centres.y0, centres.y1, place.y)));
        layout.states[i] = box_around(centre, state_size.x, state_size.y);
    }
    return layout;
}

typedef struct {
    Vec2 from, through, to;
} Curve;

static Vec2 curve_at(Curve curve, float share) {
    return vec_mix(vec_mix(curve.from, curve.through, share),
                   vec_mix(curve.through, curve.to, share), share);
}

// A state is drawn with round ends.
static bool is_near(Box state, Vec2 point, float margin) {
    const float radius = box_height(state) / 2;
    return vec_distance(point, box_nearest(box_inset(state, radius, radius), point)) <=
           radius + margin;
}

static int count_collisions(const GraphLayout *layout, int from, int to, Curve curve) {
    int collisions = 0;
    for (int sample = 1; sample < ARROW_POINTS * 2; sample++) {
        const Vec2 point = curve_at(curve, (float)sample / (ARROW_POINTS * 2));
        for (int i = 0; i < layout->count; i++) {
            collisions +=
                i != from && i != to && is_near(layout->states[i], point, 5 * layout->unit);
        }
    }
    return collisions;
}

static Curve clearest_curve(const GraphLayout *layout, int from, int to, float lane) {
    static const float BENDS[] = {0, 0.15f, -0.15f, 0.3f, -0.3f, 0.45f, -0.45f};
    const Vec2 way = vec_sub(box_centre(layout->states[to]), box_centre(layout->states[from]));
    const Vec2 aside = vec_scale(vec_unit(vec_across(way)), -lane * layout->unit);
    const Vec2 start = vec_add(box_centre(layout->states[from]), aside);
    Curve best = {0};
    int fewest = 0;
    for (int i = 0; i < COUNT_OF(BENDS) && (i == 0 || fewest > 0); i++) {
        const Vec2 through = vec_along(vec_along(start, way, 0.5f), vec_across(way), BENDS[i]);
        const Curve curve = {start, through, vec_add(start, way)};
        const int collisions = count_collisions(layout, from, to, curve);
        if (i == 0 || collisions < fewest) {
            best = curve;
            fewest = collisions;
        }
    }
    return best;
}

// How far along the curve it is clear of `state`, walking from `end` (0 or 1) to the middle.
static float leaves_at(Curve curve, Box state, float end, float margin) {
    float share = end;
    for (int i = 0; i < SAMPLES && is_near(state, curve_at(curve, share), margin); i++) {
        share = mix_float(end, 0.5f, (float)i / SAMPLES);
    }
    return share;
}

void graph_arrow(const GraphLayout *layout, int from, int to, float lane,
                 Vec2 points[ARROW_POINTS]) {
    const Curve curve = clearest_curve(layout, from, to, lane);
    const float first = leaves_at(curve, layout->states[from], 0, 3 * layout->unit);
    const float last = leaves_at(curve, layout->states[to], 1, 4 * layout->unit);
    for (int i = 0; i < ARROW_POINTS; i++) {
        points[i] = curve_at(curve, mix_float(first, last, (float)i / (ARROW_POINTS - 1)));
    }
}
