// Readouts that are written as data, and their pieces for instruments that are written in C.
#pragma once

#include "views/view.h"

void readout_show(const View *view, Box box, const Readout *readout);

// A tinted row with words on the left and a bold value on the right.
void readout_row(Ui *ui, Box row, const char *label, const char *value, Colour tint);
void readout_verdict(Ui *ui, Box row, bool is_true); // at the end of such a row
// The chosen monster, looking down the screen. Its legs move as `cell` changes.
void readout_monster(const View *view, Vec2 at, float cell, Mood mood);
// A heart of this `side`, and white words beside it. The two are centred together.
void readout_health(Ui *ui, Vec2 centre, float side, const char *text, float size);
