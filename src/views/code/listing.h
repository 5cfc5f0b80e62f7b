// A brain's Python on screen: its colours, and the lines of the rule that was just taken.
#pragma once

#include "content/code/python.h"
#include "ui/code_field.h"
#include "views/view.h"

// All zero is an empty one.
typedef struct {
    Arena arena; // for the text, and whatever else lasts as long
    const char *text;
    LineSpan lines[MOST_RULES]; // of each rule; 0 where that is not known
    CodePaint *paints;
    int paint_count, paint_capacity;
} Listing;

void listing_free(Listing *listing);
// The chosen monster's brain as it runs.
void listing_write(Listing *listing, const View *view);
void listing_paint(Listing *listing, const View *view); // after `text` has changed
CodeField listing_field(const Listing *listing, const View *view);
Colour token_ink(const char *text); // that of its first word

void listing_show(const View *view, Box box, float size); // only to be read
