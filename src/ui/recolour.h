// Settings that change what has been drawn already, so that no view has to know about them.
#pragma once

#include "base/file.h"
#include "ui/ui.h"

int recolour_mark(const Ui *ui); // how far the draw list has come
// What was drawn since `mark` brings its own ground, and keeps its colours on a light stage.
void recolour_keep(Ui *ui, int mark);
// Turns each dark ground that was drawn since `mark` and takes up much of `view` into a light one,
// and what lies on it from light to dark. Hues and pictures stay as they are.
void recolour_light_stage(Ui *ui, int mark, Box view);
Colour light_stage_colour(Colour colour);

// Swaps every picture NAME for NAME-robot, where `files` has that.
void recolour_robots(Ui *ui, const FileSet *files);
