// Toy arrows fly at a figure one after the other, and its hit box decides which of them hit.
#pragma once

#include "chapters/boxes/rules/figure_boxes.h"
#include "sim/toy.h"

enum { RANGE_WIDTH = 68, RANGE_HEIGHT = 43, RANGE_FEET_X = 36, RANGE_FEET_Y = 38 };

typedef enum { ARROW_AT_HAIR, ARROW_AT_NOSE, ARROW_BESIDE, ARROW_COUNT } Arrow;

typedef enum {
    ARROWS_SIZES, // a width and a height for each FigureBox
    ARROWS_CHOSEN = ARROWS_SIZES + 2 * FIGURE_BOX_COUNT,
    ARROWS_PAUSED,
    ARROWS_FLYING,    // an Arrow
    ARROWS_FLOWN,     // pixels
    ARROWS_STUCK,     // ticks since it hit
    ARROWS_IS_SPOILT, // the hit box changed under this arrow, so a miss proves nothing
    ARROWS_TRIED_WIDTH,
    ARROWS_TRIED_HEIGHT,
    ARROWS_HAS_HIT,                                   // for each Arrow, with this hit box
    ARROWS_HAS_MISSED = ARROWS_HAS_HIT + ARROW_COUNT, // the same
    ARROWS_VALUE_COUNT = ARROWS_HAS_MISSED + ARROW_COUNT
} ArrowsValue;

typedef struct {
    Vec2 from, way;
    float length;
} Flight;

Flight arrows_flight(Arrow arrow);
Box arrows_figure_box(const Toy *toy, FigureBox which);
Vec2 arrows_tip(const Toy *toy);
Box arrows_tip_box(const Toy *toy); // in whole pixels
