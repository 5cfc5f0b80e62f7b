#include "chapters/boxes/rules/two_boxes.h"

#define EDGES(name, i)                                                                             \
    TOY_WHOLE(name "_x0", boxes[i].x0, 0, PAPER_WIDTH),                                            \
        TOY_WHOLE(name "_y0", boxes[i].y0, 0, PAPER_HEIGHT),                                       \
        TOY_WHOLE(name "_x1", boxes[i].x1, 0, PAPER_WIDTH),                                        \
        TOY_WHOLE(name "_y1", boxes[i].y1, 0, PAPER_HEIGHT)

TOY_STRUCT(TwoBoxes);
static const ToyValue VALUES[] = {
    EDGES("a", 0),
    EDGES("b", 1),
    TOY_RESULT("a_is_right", is_apart[GAP_A_RIGHT]),
    TOY_RESULT("a_is_left", is_apart[GAP_A_LEFT]),
    TOY_RESULT("a_is_below", is_apart[GAP_A_BELOW]),
    TOY_RESULT("a_is_above", is_apart[GAP_A_ABOVE]),
    TOY_RESULT("overlap_x", meet_on_x),
    TOY_RESULT("overlap_y", meet_on_y),
    TOY_RESULT("overlap", overlap),
    TOY_RESULT("gap", gap),
};

static void update(World *world) {
    TwoBoxes *toy = toy_state(world);
    const Box a = toy->boxes[0];
    const Box b = toy->boxes[1];
    for (Gap gap = 0; gap < GAP_COUNT; gap++) {
        toy->is_apart[gap] = box_gap(a, b, gap) > 0;
    }
    toy->meet_on_x = !toy->is_apart[GAP_A_RIGHT] && !toy->is_apart[GAP_A_LEFT];
    toy->meet_on_y = !toy->is_apart[GAP_A_BELOW] && !toy->is_apart[GAP_A_ABOVE];
    toy->overlap = box_overlaps(a, b);
    toy->gap = box_widest_gap(a, b);
}

const ToyKind TWO_BOXES_TOY = {"two-boxes", VALUES, COUNT_OF(VALUES), .update = update};
