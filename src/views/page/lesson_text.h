// A page's own words: in one language or in two, with bold words that explain themselves.
#pragma once

#include "views/view.h"

// Two languages stand side by side, or one below the other where `width` is too narrow for that.
float lesson_text_height(const View *view, const char *english, float width, TextStyle style);
// From the top of `box`, which loses the height used. `name` is the id of the bold words.
void lesson_text_show(const View *view, const char *name, Box *box, const char *english,
                      TextStyle style);
