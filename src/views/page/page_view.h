// A whole page below the top bar: lays it out, lets time pass, and shows every part.
#pragma once

#include "views/view.h"

// What the workshop puts around a page.
typedef struct Surround {
    float (*bar_height)(const View *view, float width);
    void (*show_bar)(const View *view, Box box);
    void (*show_advice)(const View *view, Box stage);
    void (*show_stage)(const View *view, Box room, float seconds); // NULL for the usual one
} Surround;

// `seconds` have passed since the last frame. Returns true when "More" is tapped.
bool page_view_show(const View *view, Box box, float seconds);
