// A whole page below the top bar: lays it out, lets time pass, and shows every part.
#pragma once

#include "views/view.h"

// `seconds` have passed since the last frame. Returns true when "More" is tapped.
bool page_view_show(const View *view, Box box, float seconds);
