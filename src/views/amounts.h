// Amounts in reasons, as exact as it takes. A page for children who have not met decimals yet gets
// whole numbers with "about", "over" or "just under", wherever those still tell the reason.
#pragma once

#include "views/view.h"

typedef struct {
    const char *value, *limit;
} Compared;

bool is_before_decimals(const View *view); // by the age mark of its page
const char *say_for_age(const View *view, float value, Unit unit);
const char *say_clock(const View *view, float seconds);
Compared say_against_range(const View *view, float distance, float range);
// The value alone, where the limit is given in full.
const char *say_beside_exact_limit(const View *view, float value, float limit, Unit unit);
// "You are 3 cells away. It sees only 3 cells." would be no reason, so a near miss gets more
// places.
int decimals_to_tell_apart(Words *words, float value, float limit);
