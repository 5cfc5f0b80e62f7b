// A pencil that can be turned and a balloon, tested by their boxes and by their outlines.
#pragma once

#include "base/convex.h"
#include "sim/toy.h"

enum { HULL_WIDTH = 168, HULL_HEIGHT = 100, PENCIL_LENGTH = 84, BALLOON_SIDE = 24 };

typedef enum {
    HULL_PENCIL_X,
    HULL_PENCIL_Y,
    HULL_TURN,
    HULL_BALLOON_X,
    HULL_BALLOON_Y,
    HULL_BOXES_HIT,
    HULL_OUTLINES_HIT,
    HULL_IS_INSIDE, // all of the balloon's box is in the pencil's
    HULL_VALUE_COUNT
} HullValue;

Convex hull_pencil(const Toy *toy);
Convex hull_balloon(const Toy *toy);
Box hull_box(Convex outline); // in whole numbers
