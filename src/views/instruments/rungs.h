// The rungs of the priority ladder, to be tapped and dragged.
#pragma once

#include "sim/wild/ladder.h"
#include "views/view.h"

void rungs_show(const View *view, Box box);

Ladder shown_ladder(const View *view); // of the chosen monster
const char *rung_label(const View *view, int rung);
int rung_chosen(const View *view); // or NO_RUNG
int rung_winning(const View *view);
int rung_place(const Ladder *ladder, int rung); // 0 is the top, and -1 means it has none
void rung_move(const View *view, int from_place, int to_place);
