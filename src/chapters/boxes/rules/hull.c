#include "chapters/boxes/rules/hull.h"

#include "sim/world.h"

static const Convex PENCIL = {{{-42, -7}, {26, -7}, {42, 0}, {26, 7}, {-42, 7}}, 5};
static const Convex BALLOON = {
    {{-5, -12}, {5, -12}, {11, -6}, {11, 4}, {4, 12}, {-4, 12}, {-11, 4}, {-11, -6}}, 8};

static const Field VALUES[HULL_VALUE_COUNT] = {
    TOY_WHOLE("pencil_x", 0, HULL_WIDTH),
    TOY_WHOLE("pencil_y", 0, HULL_HEIGHT),
    TOY_WHOLE("turn", 0, 360),
    TOY_WHOLE("balloon_x", 0, HULL_WIDTH),
    TOY_WHOLE("balloon_y", 0, HULL_HEIGHT),
    TOY_RESULT("boxes_hit"),
    TOY_RESULT("outlines_hit"),
    TOY_RESULT("is_inside"),
};

Convex hull_pencil(const Toy *toy) {
    const float *values = toy->values;
    return convex_placed(&PENCIL, values[HULL_TURN],
                         vec(values[HULL_PENCIL_X], values[HULL_PENCIL_Y]));
}

Convex hull_balloon(const Toy *toy) {
    return convex_placed(&BALLOON, 0,
                         vec(toy->values[HULL_BALLOON_X], toy->values[HULL_BALLOON_Y]));
}

Box hull_box(Convex outline) {
    return box_rounded(convex_bounds(&outline));
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    float *values = world->toy.values;
    const Convex pencil = hull_pencil(&world->toy);
    const Convex balloon = hull_balloon(&world->toy);
    const Box a = hull_box(pencil);
    const Box b = hull_box(balloon);
    values[HULL_BOXES_HIT] = box_overlaps(a, b);
    values[HULL_OUTLINES_HIT] = convex_overlaps(&pencil, &balloon);
    values[HULL_IS_INSIDE] =
        (float)(box_holds(a, vec(b.x0, b.y0)) && box_holds(a, vec(b.x1, b.y1)));
}

const ToyKind HULL_TOY = {"hull", VALUES, HULL_VALUE_COUNT, .update = update};
