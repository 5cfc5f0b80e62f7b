// Being walled in.
#pragma once

#include "sim/wild/needs.h"

// Sets or lifts HOLD_WALLS, and picks the wall to break.
void pen_check(const Turn *turn);
