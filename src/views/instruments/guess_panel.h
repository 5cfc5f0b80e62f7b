// Guess mode: the class picks the next state, and then learns the reason.
#pragma once

#include "views/view.h"

void guess_panel_show(const View *view, Box box);
