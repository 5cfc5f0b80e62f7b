// Breaks marked-up text into lines, and lines into pieces of one font.
#pragma once

#include "ui/draw.h"

enum { LONGEST_PIECE = 120 }; // in bytes

typedef struct {
    TextMeasure measure;
    Font font;
    float width;
} Column;

typedef struct {
    const char *at;
    bool is_marked; // between a pair of **
} TextCursor;

typedef enum { PIECE_LETTERS, PIECE_SPACE, PIECE_END } TextPieceKind;

typedef struct {
    TextPieceKind kind;
    const char *text;
    int length;
    Font font;
    bool may_break_after; // letters that end in a hyphen
    bool adds_hyphen;
} TextPiece;

// A piece as it is shown. A word goes to the font whole, or its syllables would not sit evenly.
typedef struct {
    char text[LONGEST_PIECE + 8]; // with room to finish a character, and for a hyphen
    int length;
} Spelling;

typedef struct {
    const char *end;
    TextCursor next; // where the line below begins
    float width;
    bool has_hyphen; // it broke at a soft hyphen
    bool is_cut;     // in the middle of a word that is too long
} Line;

TextPiece next_piece(const Column *column, TextCursor *cursor);
Spelling spell(TextPiece piece);
float piece_width(const Column *column, TextPiece piece);
Line line_from(const Column *column, TextCursor cursor);
