// What the handout draws, in light colours that need little ink. All show the lab's scene.
#pragma once

#include "content/worksheet.h"
#include "views/view.h"

typedef struct {
    Box box;
    float cell;
} Plot;

static inline Vec2 plot_point(Plot plot, Vec2 cells) {
    return vec_along(vec(plot.box.x0, plot.box.y0), cells, plot.cell);
}

Plot draw_paper_map(const View *view);
// What the monster sees on `map`, filled or only outlined.
void draw_paper_cone(const View *view, Plot plot, const Map *map, const Monster *monster,
                     Colour fill);
void draw_paper_figures(const View *view, Plot plot);
void draw_lettered_spot(Ui *ui, Vec2 at, int index);

// The states that the diagram's arrows lead to.
StateSet exits_of(const BrainFile *brain, int from);
// The exercise's states show a letter, and their name only with `has_answers`.
Box draw_paper_diagram(const View *view, const Exercise *exercise, bool has_answers);
Box draw_squared_paper(Ui *ui, const Box pair[2]);
