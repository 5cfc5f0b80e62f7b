// Two boxes on squared paper, and the four tests between them.
#pragma once

#include "base/box.h"
#include "sim/toy.h"

enum { PAPER_WIDTH = 14, PAPER_HEIGHT = 8 };

typedef struct {
    Box boxes[2];  // A and B
    float gap;     // the widest: 0 when they just touch
    int gaps;      // tests that say yes
    bool b_hides;  // only its shadows show, until A lies exactly on it
    bool is_cross; // each sticks out of the other on two opposite sides
    bool is_apart[GAP_COUNT];
    bool meet_on_x, meet_on_y, overlap;
} TwoBoxes;
