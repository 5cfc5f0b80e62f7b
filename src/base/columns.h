// One rule fits a grid of choices to any screen.
#pragma once

#include "base/numbers.h"

// As many columns as fit at `least_width` each, but no more than there are choices. They then
// share what is left over.
static inline int columns_that_fit(float width, float least_width, float gap, int choices) {
    return clamp_int((int)((width + gap) / (least_width + gap)), 1, max_int(choices, 1));
}
