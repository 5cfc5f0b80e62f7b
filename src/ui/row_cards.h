// Cards with rows in them: side by side and equally high where there is room, or else stacked.
#pragma once

#include "ui/rows.h"

enum { MOST_CARDS = 4 };

typedef struct {
    RowsFunction each[MOST_CARDS];
    int count;
    float least_width, padding; // in units
    Colour fill, line;
} Cards;

void rows_cards(Rows *rows, Cards cards, void *data);
