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

enum { CARD_GAP = 12 };

// Cards of one height, row by row.
typedef struct {
    Rows *rows;
    int columns, count;
    float height;
    Box row;
} CardGrid;

Box card_grid_next(CardGrid *grid);
