// The priority ladder, which stands in for the diagram of a brain that has one.
#pragma once

#include "views/view.h"

enum { LADDER_HEIGHT = 21 * MOST_RUNGS }; // at least

// The ladder, with the reasons for the monster's state beside it.
void ladder_show(const View *view, Box box);
// The ladder, with `show_head` beside it in a box `head_height` high. Below that comes the monster
// itself, or a note on the rung that was tapped.
void ladder_show_with(const View *view, Box box, void (*show_head)(const View *view, Box box),
                      float head_height);
