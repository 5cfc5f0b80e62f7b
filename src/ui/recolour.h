// Settings that change what has been drawn already, so that no view has to know about them.
#pragma once

#include "base/file.h"
#include "ui/ui.h"

int recolour_mark(const Ui *ui); // how far the draw list has come
// A floor that the light stage makes light.
void draw_dark_ground(Ui *ui, Box box, float radius, Colour fill);
// What was drawn since `mark` keeps its colours on a light stage: it brings its own ground, or a
// text calls it by its colour.
void recolour_keep(Ui *ui, int mark);
// Turns each dark ground that was drawn since `mark` into a light one, and what lies on it from
// light to dark. Hues stay as they are, and so do pictures that `draw_icon` gave no colour.
void recolour_light_stage(Ui *ui, int mark);
Colour light_stage_colour(Colour colour);

// Swaps every picture NAME for NAME-robot, where `files` has that.
void recolour_robots(Ui *ui, const FileSet *files);
