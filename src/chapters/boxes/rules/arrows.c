#include "chapters/boxes/rules/arrows.h"

#include "sim/world.h"

enum { STUCK_TICKS = 55, TIP_SIDE = 2 };

static const float PIXELS_PER_TICK = 0.6f;

#define SIZE(box) TOY_KNOB(box "_width", 4, 32, 2), TOY_WHOLE(box "_height", 2, 35)

static const Field VALUES[ARROWS_VALUE_COUNT] = {
    SIZE("picture"),
    SIZE("draw"),
    SIZE("hit"),
    SIZE("wall"),
    TOY_WHOLE("chosen", 0, FIGURE_BOX_COUNT - 1),
    TOY_WHOLE("paused", 0, 1),
    TOY_RESULT("flying"),
    TOY_RESULT("flown"),
    TOY_RESULT("arrow_stuck"),
    TOY_RESULT("is_spoilt"),
    TOY_RESULT("tried_width"),
    TOY_RESULT("tried_height"),
    TOY_RESULT("hair_hit"),
    TOY_RESULT("nose_hit"),
    TOY_RESULT("beside_hit"),
    TOY_RESULT("hair_missed"),
    TOY_RESULT("nose_missed"),
    TOY_RESULT("beside_missed"),
};

Flight arrows_flight(Arrow arrow) {
    static const Flight FLIGHTS[ARROW_COUNT] = {
        [ARROW_AT_HAIR] = {{0, RANGE_FEET_Y - 27}, {1, 0}, RANGE_WIDTH},
        [ARROW_AT_NOSE] = {{0, RANGE_FEET_Y - 18}, {1, 0}, RANGE_WIDTH},
        [ARROW_BESIDE] = {{RANGE_FEET_X + 10, -6}, {0, 1}, RANGE_FEET_Y + 6},
    };
    return FLIGHTS[arrow];
}

Box arrows_figure_box(const Toy *toy, FigureBox which) {
    const float *size = &toy->values[ARROWS_SIZES + 2 * which];
    return box_standing(vec(RANGE_FEET_X, RANGE_FEET_Y), vec(size[0], size[1]));
}

Vec2 arrows_tip(const Toy *toy) {
    const Flight flight = arrows_flight((Arrow)toy->values[ARROWS_FLYING]);
    return vec_along(flight.from, flight.way, toy->values[ARROWS_FLOWN]);
}

Box arrows_tip_box(const Toy *toy) {
    return box_rounded(box_around(arrows_tip(toy), TIP_SIDE, TIP_SIDE));
}

// What the arrows did to another hit box says nothing about this one.
static void update(World *world, PathFinder *finder) {
    (void)finder;
    float *values = world->toy.values;
    const Box box = arrows_figure_box(&world->toy, BOX_HIT);
    if (box_width(box) == values[ARROWS_TRIED_WIDTH] &&
        box_height(box) == values[ARROWS_TRIED_HEIGHT]) {
        return;
    }
    values[ARROWS_TRIED_WIDTH] = box_width(box);
    values[ARROWS_TRIED_HEIGHT] = box_height(box);
    values[ARROWS_IS_SPOILT] = (float)(values[ARROWS_FLOWN] > 0);
    for (int i = 0; i < ARROW_COUNT; i++) {
        values[ARROWS_HAS_HIT + i] = 0;
        values[ARROWS_HAS_MISSED + i] = 0;
    }
}

static void shoot_next(float *values) {
    values[ARROWS_FLYING] = (float)(((int)values[ARROWS_FLYING] + 1) % ARROW_COUNT);
    values[ARROWS_FLOWN] = 0;
    values[ARROWS_STUCK] = 0;
    values[ARROWS_IS_SPOILT] = 0;
}

static void fly(Toy *toy) {
    float *values = toy->values;
    const Arrow arrow = (Arrow)values[ARROWS_FLYING];
    values[ARROWS_FLOWN] += PIXELS_PER_TICK;
    if (box_overlaps(arrows_figure_box(toy, BOX_HIT), arrows_tip_box(toy))) {
        values[ARROWS_HAS_HIT + arrow] = 1;
        values[ARROWS_STUCK] = 1;
    } else if (values[ARROWS_FLOWN] >= arrows_flight(arrow).length) {
        values[ARROWS_HAS_MISSED + arrow] = (float)(values[ARROWS_IS_SPOILT] == 0);
        shoot_next(values);
    }
}

static void tick(World *world) {
    float *values = world->toy.values;
    if (values[ARROWS_PAUSED] != 0) {
        return;
    }
    if (values[ARROWS_STUCK] == 0) {
        fly(&world->toy);
    } else if (++values[ARROWS_STUCK] > STUCK_TICKS) {
        shoot_next(values);
    }
}

const ToyKind ARROWS_TOY = {"arrows", VALUES, ARROWS_VALUE_COUNT, .update = update, .tick = tick};
