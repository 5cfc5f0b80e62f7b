// What the parts of the code field share.
#pragma once

#include "base/buffer.h"
#include "ui/code_field.h"
#include "ui/ui_state.h"

enum { INDENT = 4 };

// A line of the text, or a part of one that is too long.
typedef struct {
    Stretch at;
    int line;   // counted from 1
    float left; // above 0 where it goes on from the row before
} CodeRow;

typedef struct {
    TextMeasure measure;
    Font font;
    float width;
    Buffer text;
    CodeRow *rows;
    int count, capacity;
} CodeLayout;

typedef enum { STROKE_OTHER, STROKE_LETTER, STROKE_DELETION } CodeStroke;

typedef struct CodeState {
    CodeLayout layout;
    Typing typing; // it owns its `long_text`
    uint64_t document;
    int most_bytes, rows_in_view;
    float note_height; // in the frame before
    CodeStroke last_stroke;
    bool breaks_step;
    bool is_placed;   // the user has said where the caret is
    bool seeks_caret; // it is to be brought into view
    bool was_open;
    bool is_to_open;
} CodeState;

// code_layout.c. Text is measured and drawn in pieces: a word, or one sign or space.
void code_lay_out(CodeLayout *layout, const char *text, Font font, float width);
int code_piece_end(const char *text, int at);
float code_piece_width(const CodeLayout *layout, Stretch piece);
int code_row_of(const CodeLayout *layout, int place);
float code_x_of(const CodeLayout *layout, int row, int place);
int code_place_at(const CodeLayout *layout, int row, float x); // takes any row

// code_typing.c
CodeState *code_state(Ui *ui);
void code_adopt(CodeState *code, const CodeField *field);
