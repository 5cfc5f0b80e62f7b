// The stage in words, for those who do not see it.
#pragma once

#include "views/view.h"

// Call it once the stage has been drawn into `frame`.
void stage_describe(const View *view, Box frame);
const char *say_monster_name(const View *view, int index); // numbered, if there are several
const char *say_cell(const View *view, Vec2 at);           // "column 3, row 5"
