// What a monster does on the side in a state or on an arrow: it speaks, counts or calls.
#pragma once

#include "ui/rows.h"
#include "views/brain/offers.h"

// One line of icons and words, `height` high. Its width is 0 if there is nothing to tell.
float extras_width(const View *view, BrainPart part, float height);
void extras_draw(const View *view, BrainPart part, Vec2 left, float height);
void extras_rows(Rows *rows, const View *view, EditorParts offered, BrainPart part);
