// Right to left. Everything is laid out from left to right, and mirrored on its way to the screen,
// while pointers and arrow keys are mirrored back. Letters and most icons keep their face.
#pragma once

#include "ui/ui.h"

// Takes x to `shift - x` if it is on, and otherwise to `shift + x`.
typedef struct {
    bool is_on;
    float shift;
} Mirror;

static inline bool is_plain(Mirror mirror) {
    return !mirror.is_on && mirror.shift == 0;
}

// For the whole frame, straight after `ui_begin`.
void mirror_frame(Ui *ui, bool is_right_to_left);

// What `mirror_end` goes back to.
typedef struct {
    Mirror mirror;
    Box clip, screen;
} Unturned;

// Until `mirror_end`, left is left within `box`, although the box itself still changes sides. This
// is for whatever has a left of its own: a map, a graph, time, code. These calls may be nested.
Unturned mirror_keep(Ui *ui, Box box);
// The opposite, for words and controls within something that is kept.
Unturned mirror_follow(Ui *ui, Box box);
void mirror_end(Ui *ui, Unturned before);

bool mirror_is_on(const Ui *ui);
// Areas, hints and meanings are kept as they lie on the screen.
Box mirror_to_screen(const Ui *ui, Box box);
Box mirror_from_screen(const Ui *ui, Box box);
Vec2 mirror_point_from_screen(const Ui *ui, Vec2 point);
