// The crystal ball, which is the mark for predicting.
#pragma once

#include "ui/ui.h"

// With `text` inside, or else with sparkles.
void draw_ball(Ui *ui, Box box, const char *text);
void draw_ball_dot(Ui *ui, Vec2 centre, float radius); // for a page in a row of dots
void draw_pale_ball(Ui *ui, Box box);                  // yet to be won
