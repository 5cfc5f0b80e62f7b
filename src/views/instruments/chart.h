// A graph of health against level. Dragging across it chooses the level.
// Nothing is plotted beyond that level, so that a child can guess how it goes on.
#pragma once

#include "views/view.h"

typedef struct {
    Box plot;
    float top;  // the health at the plot's upper edge
    float step; // from one level to the next, in pixels
    int level;  // the chosen one
    Box pen;    // room for monsters, beside the graph
} Chart;

// Takes the input, and draws card, pen and axes, with room for `most_health`.
Chart chart_begin(const View *view, Box box, int most_health);
Vec2 chart_point(const Chart *chart, int level, double health);
// A hand on the chosen level, `height` above the axis. Call it last, as it lies on top.
void chart_invite(const View *view, const Chart *chart, float height);

typedef struct {
    const char *title;
    int health;
    float size; // at 1 it fills its place
    Colour colour;
} Exhibit;

// A monster with a title above it and its health below.
void chart_exhibit(const View *view, UiId id, Box place, Exhibit exhibit);

static inline int chosen_level(const View *view) {
    return (int)setting(lab_world(view->lab), SETTING_LEVEL);
}
