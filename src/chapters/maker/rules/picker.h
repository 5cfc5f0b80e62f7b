// A screen of any size with four pets to pick from. Lengths are in letters.
#pragma once

#include "sim/world.h"

enum { PICKER_CHOICES = 4 };

typedef enum {
    PICKER_WIDTH,
    PICKER_HEIGHT,
    PICKER_LEAST_WIDTH,
    PICKER_PICKED, // counted from 1
    PICKER_COLUMNS,
    PICKER_ROWS,
    PICKER_LEFT_OVER,
    PICKER_CARD_WIDTH,
    PICKER_IS_TEXT_LARGE,
    PICKER_VALUE_COUNT
} PickerValue;
