// The drumming game: notes fall on two drums.
#pragma once

#include "views/view.h"

// The drums fill `box`, and the notes fall from `top`.
void drums_show(const View *view, Box box, float top);
