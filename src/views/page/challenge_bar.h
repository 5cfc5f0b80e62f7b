// The challenge above the stage, with its live goals and "Show me".
#pragma once

#include "views/view.h"

float challenge_bar_height(const View *view, float width); // 0 without a challenge
Box challenge_bar_task(const View *view, Box box);         // the part before the buttons
void challenge_bar_show(const View *view, Box box);
