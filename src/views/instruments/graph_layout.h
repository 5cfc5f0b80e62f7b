// Where the states and arrows of a brain go in a box.
#pragma once

#include "base/box.h"
#include "content/formats/brain_file.h"

enum { ARROW_POINTS = 13 };

typedef struct {
    Box states[MOST_STATES];
    int count;
    float unit;
} GraphLayout;

GraphLayout graph_layout(const BrainFile *brain, Box box, Vec2 state_size, float unit);

// An arrow from edge to edge. It bends round states in its way, and keeps `lane` units to its own
// side of the road, to leave room for an arrow that comes back.
void graph_arrow(const GraphLayout *layout, int from, int to, float lane,
                 Vec2 points[ARROW_POINTS]);
