// Breaks text into lines, and each line into pieces of one weight and direction, in the order in
// which they are seen. libunistring says where a line may break, and FriBidi which way letters run.
#pragma once

#include "base/cache.h"
#include "ui/draw.h"

typedef struct {
    TextMeasure measure;
    Font font;
    float width;
    bool is_verbatim;       // for a text field: stars and spaces are letters like any other
    bool leans_to_the_left; // a text in two scripts is more likely to run from right to left
} Column;

enum { NOT_BOLD = -1 };

// A word goes to the font whole, or its syllables would not sit evenly.
typedef struct {
    float x, width;       // from the left end of its line
    int first, end;       // the bytes of the text that it shows
    int spelling, length; // in `Layout.spellings`
    int bold_part;        // the first pair of ** is 0
    bool is_right_to_left;
} LaidPiece;

typedef struct {
    int first, end;               // in bytes
    int first_piece, piece_count; // in reading order
    float width;
    bool is_blank; // between two paragraphs
    bool is_right_to_left;
} LaidLine;

typedef struct {
    const LaidLine *lines; // verbatim text has an empty line at an empty end
    const LaidPiece *pieces;
    const char *spellings;
    int line_count;
    float width;
    bool is_cut; // in the middle of a word that is too long
} Layout;

// Lasts until the next call with the same cache.
const Layout *lay_out_text(Cache *cache, const Column *column, const char *text);
