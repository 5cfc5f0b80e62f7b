// Squared paper with the boxes of the toy `two-boxes` on it.
#pragma once

#include "chapters/boxes/board.h"

// Draws the card, the squares and the numbers, and leaves `gutter` pixels free at the right and
// at the bottom.
Camera paper_show(const View *view, Box box, float gutter);
// A box on the screen, gliding from square to square.
Box paper_box(const View *view, const Camera *camera, Role role);
void paper_draw_axes(Ui *ui, const Camera *camera);
// Draws both boxes, and lets the child move and resize them.
void paper_show_boxes(const View *view, const Camera *camera);
