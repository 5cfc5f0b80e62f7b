// The figures of the toys about boxes. Their rigs fit the boxes in rules/ to the pixel.
#pragma once

#include "chapters/boxes/board.h"
#include "chapters/boxes/rules/figure_boxes.h"
#include "views/figure.h"

typedef enum { CAST_EXPLORER, CAST_FOX, CAST_CACTUS } CastMember;

// `pose.at` is where the feet are, and `pose.cell` the size of a tile, both on the screen.
void cast_draw(Ui *ui, CastMember member, Pose pose);

// The explorer's four boxes.
const char *say_figure_box(Words *words, FigureBox which);
// A row of buttons with their `sizes`, which sets the toy's member `chosen`.
void cast_choose_box(const View *view, Box row, const Vec2 *sizes, const FigureBox *chosen);
