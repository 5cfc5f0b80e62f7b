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
    TOY_RESULT("gaps", gaps),
    TOY_RESULT("is_cross", is_cross),
    TOY_WHOLE("b_hides", b_hides, 0, 1),
};

static bool lies_across(Box wide, Box tall) {
    return wide.x0 < tall.x0 && wide.x1 > tall.x1 && tall.y0 < wide.y0 && tall.y1 > wide.y1;
}

static bool are_alike(Box a, Box b) {
    return a.x0 == b.x0 && a.y0 == b.y0 && a.x1 == b.x1 && a.y1 == b.y1;
}

static void update(World *world) {
    TwoBoxes *toy = toy_state(world);
    const Box a = toy->boxes[0];
    const Box b = toy->boxes[1];
    toy->gaps = 0;
    for (Gap gap = 0; gap < GAP_COUNT; gap++) {
        toy->is_apart[gap] = box_gap(a, b, gap) > 0;
        toy->gaps += toy->is_apart[gap];
    }
    toy->is_cross = lies_across(a, b) || lies_across(b, a);
    toy->b_hides = toy->b_hides && !are_alike(a, b);
    toy->meet_on_x = !toy->is_apart[GAP_A_RIGHT] && !toy->is_apart[GAP_A_LEFT];
    toy->meet_on_y = !toy->is_apart[GAP_A_BELOW] && !toy->is_apart[GAP_A_ABOVE];
    toy->overlap = box_overlaps(a, b);
    toy->gap = box_widest_gap(a, b);
}

const ToyKind TWO_BOXES_TOY = {"two-boxes", VALUES, COUNT_OF(VALUES), .update = update};
