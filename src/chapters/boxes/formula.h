// The overlap formula, lit up term by term with the numbers of two boxes.
#pragma once

#include "chapters/boxes/board.h"

// Its texts are in the child's language already.
typedef struct {
    Box a, b;
    const char *names[ROLE_COUNT]; // what A and B are; NULL if they are just boxes
    const char *if_apart, *if_overlapping;
    bool is_welcome; // an overlap is good news
    bool is_strict;  // touching does not count
} Formula;

void formula_show(const View *view, Box box, const Formula *formula);
// One term, as a row of its own. Returns whether it is true.
bool formula_show_term(const View *view, Box row, const Formula *formula, Gap gap);
// Keeps `box` from growing too tall, and cuts the room for the answer off it.
Box formula_cut_result(const Ui *ui, Box *box, float gap);
// The answer at the bottom: how the terms are put together, and what follows from that.
void formula_show_result(const View *view, Box box, const char *sum, const char *verdict,
                         bool is_bad);
