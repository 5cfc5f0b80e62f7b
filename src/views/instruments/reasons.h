// "Why?" and "Why not?": two lines by themselves, or the whole rule of a tapped state or arrow.
#pragma once

#include "views/view.h"

void reasons_show(const View *view, Box box);
// Why it is in its state, and why not in the likeliest other one.
// It is left out where `box` is too low.
void reasons_show_briefly(const View *view, Box box);
