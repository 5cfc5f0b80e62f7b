// A pencil that can be turned and a balloon, tested by their boxes and by their outlines.
#pragma once

#include "base/convex.h"
#include "sim/toy.h"

enum { HULL_WIDTH = 168, HULL_HEIGHT = 100, PENCIL_LENGTH = 84, BALLOON_SIDE = 24 };

typedef struct {
    Vec2 pencil, balloon;
    float turn; // of the pencil, in degrees
    bool boxes_hit, outlines_hit;
    bool is_inside; // all of the balloon's box is in the pencil's
} Hull;

Convex hull_pencil(const Hull *toy);
Convex hull_balloon(const Hull *toy);
Box hull_box(Convex outline); // in whole numbers
