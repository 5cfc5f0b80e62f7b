// What the pages of this chapter have in common.
#pragma once

#include "views/view.h"

#define SKY OPAQUE(0xcfe9ff)
#define GRASS OPAQUE(0x9bdc8f)

// Sky, hills and trees above `horizon`, and grass below it.
void draw_meadow(Ui *ui, Box box, float horizon);
void draw_prop(Ui *ui, const char *name, Vec2 centre, float side, float fade);
// A point on the arc of something thrown.
Vec2 thrown(Vec2 from, Vec2 to, float height, float share);
// Pictures that fly apart and fade as `share` goes from 0 to 1.
void draw_burst(Ui *ui, const char *name, Vec2 centre, float radius, float share);
// In the top right corner of `box`.
void show_restart(const View *view, Box box);
