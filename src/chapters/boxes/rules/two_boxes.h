// Two boxes on squared paper, and the four tests between them.
#pragma once

#include "base/box.h"
#include "sim/toy.h"

enum { PAPER_WIDTH = 14, PAPER_HEIGHT = 8, VALUES_OF_A_BOX = 4 };

typedef enum {
    BOXES_A, // x0, y0, x1, y1
    BOXES_B = BOXES_A + VALUES_OF_A_BOX,
    BOXES_APART = BOXES_B + VALUES_OF_A_BOX, // one for each Gap
    BOXES_OVERLAP_X = BOXES_APART + GAP_COUNT,
    BOXES_OVERLAP_Y,
    BOXES_OVERLAP,
    BOXES_GAP, // the widest: 0 when they just touch
    BOXES_VALUE_COUNT
} TwoBoxesValue;

// The box whose four values begin at `first`.
Box toy_box(const Toy *toy, int first);
