// The five rules that make a fight fair. Each is a setting, and 0 switches it off.
#pragma once

#include "sim/fields.h"

enum { FAIRNESS_RULE_COUNT = 5 };

static inline Setting fairness_rule(int index) {
    static const Setting RULES[FAIRNESS_RULE_COUNT] = {SETTING_TELEGRAPH, SETTING_AIM_LOCK,
                                                       SETTING_PEACE, SETTING_SAFE_TOUCH,
                                                       SETTING_SLOW_THINKING};
    return RULES[index];
}
