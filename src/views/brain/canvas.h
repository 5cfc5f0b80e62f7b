// The diagram of the brain editor, as it lies in this frame.
#pragma once

#include "views/brain/desk.h"
#include "views/instruments/graph_layout.h"

typedef struct {
    const Desk *desk;
    GraphLayout layout;
    Box groups[GROUP_COUNT];
    StateSet targets[MOST_STATES], quiet_targets[MOST_STATES], group_targets[GROUP_COUNT];
    Touch tap;  // on the paper or an arrow
    Touch pull; // on the new arrow
    Vec2 pulled_from;
} Canvas;

void arrows_show(Canvas *canvas);
