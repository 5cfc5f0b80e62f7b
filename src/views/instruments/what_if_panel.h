// "What if?": pick one number or rule, and see the same moves again with it changed.
#pragma once

#include "views/view.h"

void what_if_panel_show(const View *view, Box box);
