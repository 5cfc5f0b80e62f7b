// Small pieces that show a live number, or the monster that it belongs to.
#pragma once

#include "views/view.h"

// A tinted row with words on the left and a bold value on the right.
void readout_row(Ui *ui, Box row, const char *label, const char *value, Colour tint);
// A tinted box with a sentence in its middle.
void readout_note(Ui *ui, Box box, const char *text, Colour tint);
// The chosen monster, looking down the screen. Its legs move as `cell` changes.
void readout_monster(const View *view, Vec2 at, float cell, Mood mood);

static inline const char *say_whole(const View *view, int number) {
    return say_number(view->words, number, 0);
}
