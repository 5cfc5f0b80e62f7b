// A screen of any size with four pets to pick from. Lengths are in letters.
#pragma once

#include "sim/world.h"

enum { PICKER_CHOICES = 4 };

typedef struct {
    float width, height;
    float least_width, card_width, left_over;
    int columns, rows;
    int picked;         // counted from 1
    bool is_card_exact; // one decimal place gives its whole width
    bool is_text_large;
} PetScreen;
