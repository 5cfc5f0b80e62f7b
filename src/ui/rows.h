// Things one below the other, each as high as its words need. They are described twice, first to
// measure them, so a button acts only in the second pass.
#pragma once

#include "ui/widgets.h"

typedef struct {
    Ui *ui;
    Box room; // what is left
    bool draws;
    Box last_button; // the next one goes beside it, if there is room
} Rows;

typedef void (*RowsFunction)(Rows *rows, void *data);

float rows_height(Ui *ui, float width, RowsFunction describe, void *data);
// Leaves room for a scroll bar in any case.
void rows_show(Ui *ui, UiId id, Box window, RowsFunction describe, void *data);

Box rows_take(Rows *rows, float height);
void rows_text(Rows *rows, const char *text, TextStyle style);
void rows_heading(Rows *rows, const char *text);
// A bold head to the left of a text, or above it where the rows are narrow.
void rows_pair(Rows *rows, const char *head, Colour colour, const char *text);
bool rows_button(Rows *rows, UiId id, Button look);      // as wide as its label
bool rows_wide_button(Rows *rows, UiId id, Button look); // has the row to itself
// Two go side by side where the rows are wide.
bool rows_toggle(Rows *rows, UiId id, const char *label, bool is_on);
