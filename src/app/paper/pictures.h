// What the handout draws, in light colours that need little ink. All show the lab's scene.
#pragma once

#include "content/formats/worksheet.h"
#include "views/stage/camera.h"
#include "views/view.h"

Camera draw_paper_map(const View *view);
// What the monster sees on `map`, filled or only outlined.
void draw_paper_cone(const View *view, Camera paper, const Map *map, const Actor *monster,
                     Colour fill);
void draw_paper_figures(const View *view, Camera paper);
void draw_lettered_spot(Ui *ui, Vec2 at, int index);

// The states that the diagram's arrows lead to.
StateSet exits_of(const BrainFile *brain, int from);
// The exercise's states show a letter, and their name only with `has_answers`.
Box draw_paper_diagram(const View *view, const Exercise *exercise, bool has_answers);
// Each arrow carries the numbers of its rules.
Box draw_paper_brain(const View *view);
Box draw_squared_paper(Ui *ui, const Box pair[2]);
