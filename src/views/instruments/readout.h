// Small pieces that show a live number, or the monster that it belongs to.
#pragma once

#include "views/view.h"

// A tinted row with words on the left and a bold value on the right.
void readout_row(Ui *ui, Box row, const char *label, const char *value, Colour tint);
// The chosen monster, looking down the screen. Its legs move as `cell` changes.
void readout_monster(const View *view, Vec2 at, float cell, Mood mood);
// A heart of this `side`, and white words beside it. The two are centred together.
void readout_health(Ui *ui, Vec2 centre, float side, const char *text, float size);
