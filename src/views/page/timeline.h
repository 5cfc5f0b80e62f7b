// The chosen monster's states over time, with marks for strikes and hits. Dragging it rewinds.
#pragma once

#include "views/view.h"

void timeline_show(const View *view, Box box);
