#include "chapters/boxes/rules/hull.h"

static const Convex PENCIL = {{{-42, -7}, {26, -7}, {42, 0}, {26, 7}, {-42, 7}}, 5};
static const Convex BALLOON = {
    {{-5, -12}, {5, -12}, {11, -6}, {11, 4}, {4, 12}, {-4, 12}, {-11, 4}, {-11, -6}}, 8};

TOY_STRUCT(Hull);
static const ToyValue VALUES[] = {
    TOY_WHOLE("pencil_x", pencil.x, 0, HULL_WIDTH),
    TOY_WHOLE("pencil_y", pencil.y, 0, HULL_HEIGHT),
    TOY_WHOLE("turn", turn, 0, 360),
    TOY_WHOLE("balloon_x", balloon.x, 0, HULL_WIDTH),
    TOY_WHOLE("balloon_y", balloon.y, 0, HULL_HEIGHT),
    TOY_RESULT("boxes_hit", boxes_hit),
    TOY_RESULT("outlines_hit", outlines_hit),
    TOY_RESULT("is_inside", is_inside),
};

Convex hull_pencil(const Hull *toy) {
    return convex_placed(&PENCIL, toy->turn, toy->pencil);
}

Convex hull_balloon(const Hull *toy) {
    return convex_placed(&BALLOON, 0, toy->balloon);
}

Box hull_box(Convex outline) {
    return box_rounded(convex_bounds(&outline));
}

static void update(World *world) {
    Hull *toy = toy_state(world);
    const Convex pencil = hull_pencil(toy);
    const Convex balloon = hull_balloon(toy);
    const Box a = hull_box(pencil);
    const Box b = hull_box(balloon);
    toy->boxes_hit = box_overlaps(a, b);
    toy->outlines_hit = convex_overlaps(&pencil, &balloon);
    toy->is_inside = box_holds(a, vec(b.x0, b.y0)) && box_holds(a, vec(b.x1, b.y1));
}

const ToyKind HULL_TOY = {"hull", VALUES, COUNT_OF(VALUES), .update = update};
