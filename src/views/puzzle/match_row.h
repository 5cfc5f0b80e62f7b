// What a puzzle has in place of its row of trials where those are matches: each one's score, and
// the way between the brain editor and the large stage.
#pragma once

#include "views/view.h"

void match_row_show(const View *view, Box row);
void rival_button_show(const View *view, Box box); // after a win: opens the rival's head
