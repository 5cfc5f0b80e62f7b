#include "chapters/boxes/rules/two_boxes.h"

#include "sim/world.h"

#define EDGE(name, limit) TOY_WHOLE(name, 0, limit)

static const Field VALUES[BOXES_VALUE_COUNT] = {
    EDGE("a_x0", PAPER_WIDTH),  EDGE("a_y0", PAPER_HEIGHT), EDGE("a_x1", PAPER_WIDTH),
    EDGE("a_y1", PAPER_HEIGHT), EDGE("b_x0", PAPER_WIDTH),  EDGE("b_y0", PAPER_HEIGHT),
    EDGE("b_x1", PAPER_WIDTH),  EDGE("b_y1", PAPER_HEIGHT), TOY_RESULT("a_is_right"),
    TOY_RESULT("a_is_left"),    TOY_RESULT("a_is_below"),   TOY_RESULT("a_is_above"),
    TOY_RESULT("overlap_x"),    TOY_RESULT("overlap_y"),    TOY_RESULT("overlap"),
    TOY_RESULT("gap"),
};

Box toy_box(const Toy *toy, int first) {
    const float *edges = &toy->values[first];
    return (Box){edges[0], edges[1], edges[2], edges[3]};
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    const Box a = toy_box(&world->toy, BOXES_A);
    const Box b = toy_box(&world->toy, BOXES_B);
    float *values = world->toy.values;
    float *apart = &values[BOXES_APART];
    for (Gap gap = 0; gap < GAP_COUNT; gap++) {
        apart[gap] = (float)(box_gap(a, b, gap) > 0);
    }
    values[BOXES_OVERLAP_X] = (float)(apart[GAP_A_RIGHT] + apart[GAP_A_LEFT] == 0);
    values[BOXES_OVERLAP_Y] = (float)(apart[GAP_A_BELOW] + apart[GAP_A_ABOVE] == 0);
    values[BOXES_OVERLAP] = box_overlaps(a, b);
    values[BOXES_GAP] = box_widest_gap(a, b);
}

const ToyKind TWO_BOXES_TOY = {"two-boxes", VALUES, BOXES_VALUE_COUNT, .update = update};
