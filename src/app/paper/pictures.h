// What the handout draws, in light colours that need little ink. All show the lab's scene.
#pragma once

#include "views/stage/camera.h"
#include "views/view.h"

Camera draw_paper_map(const View *view);
// What the monster sees on `map`, filled or only outlined.
void draw_paper_cone(const View *view, Camera paper, const Map *map, const Actor *monster,
                     Colour fill);
void draw_paper_figures(const View *view, Camera paper);
void draw_lettered_spot(Ui *ui, Vec2 at, int index);

Box draw_squared_paper(Ui *ui, const Box pair[2]);
