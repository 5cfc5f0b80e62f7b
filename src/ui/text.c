#include "ui/text.h"

#include "base/utf8.h"
#include "ui/lines.h"
#include "ui/theme.h"
#include "ui/ui_state.h"

#include <string.h>

// As shares of the font's size.
static const float LINE_HEIGHT = 1.38f;
static const float EMPTY_LINE_HEIGHT = 0.6f;   // between paragraphs
static const float MIDDLE_TO_BASELINE = 0.35f; // half a capital letter
static const float BLANK_ABOVE_AND_BELOW = 0.25f;
static const float SMALLEST_SHARE = 0.8f;

// Every size costs a font, so all text shrinks through the same few, most of them the theme's.
static const float SHRUNK_SIZES[] = {48, 40, 34, 30, 26, 23, 21, 18, 16, 15, 13, 11};

typedef struct {
    Column column;
    const char *text;
    float width, height;
    bool is_cut;
    BoldPieces *bold; // may be NULL
} Block;

static float whole(float pixels) {
    return (float)round_int(pixels);
}

static float line_height(const Column *column) {
    return whole((float)column->font.size * LINE_HEIGHT);
}

static float advance_of(const Column *column, TextCursor line_start) {
    return *line_start.at == '\n' ? whole((float)column->font.size * EMPTY_LINE_HEIGHT)
                                  : line_height(column);
}

static Block lay_out(const Ui *ui, const char *text, float width, TextStyle style) {
    const Font font = {ui_font_size(ui, style.size), style.bold};
    Block block = {{ui->measure, font, width}, .text = text};
    for (TextCursor cursor = {text, false}; *cursor.at != '\0';) {
        const Line line = line_from(&block.column, cursor);
        block.width = max_float(block.width, line.width);
        block.height += advance_of(&block.column, cursor);
        block.is_cut |= line.is_cut;
        cursor = line.next;
    }
    return block;
}

static void note_bold(const Block *block, TextPiece piece, Vec2 baseline, float width) {
    BoldPieces *bold = block->bold;
    int marks = 0;
    for (const char *at = block->text; (at = strstr(at, "**")) != NULL && at < piece.text;
         at += 2) {
        marks++;
    }
    const float size = (float)piece.font.size;
    const Box box = box_at(baseline.x, baseline.y - size, width, size * 1.25f);
    const int last = bold->count - 1;
    if (last >= 0 && bold->pieces[last].part == marks / 2 && bold->pieces[last].box.y0 == box.y0) {
        bold->pieces[last].box.x1 = box.x1;
    } else if (bold->count < MOST_BOLD_PIECES) {
        bold->pieces[bold->count].part = marks / 2;
        bold->pieces[bold->count++].box = box;
    }
}

static void draw_one_line(Ui *ui, const Block *block, TextCursor cursor, Line line, Vec2 at,
                          Colour colour) {
    const Column *column = &block->column;
    for (TextPiece piece = next_piece(column, &cursor); piece.text < line.end;
         piece = next_piece(column, &cursor)) {
        piece.length = min_int(piece.length, (int)(line.end - piece.text));
        piece.adds_hyphen = line.has_hyphen && piece.text + piece.length == line.end;
        const float width = piece_width(column, piece);
        if (piece.kind == PIECE_LETTERS) {
            const Spelling shown = spell(piece);
            draw_text(ui->draw, vec(whole(at.x), at.y), width, shown.text, shown.length, piece.font,
                      colour);
            if (block->bold != NULL && cursor.is_marked) {
                note_bold(block, piece, at, width);
            }
        }
        at.x += width;
    }
}

// The lines begin at the top of `box`, and are aligned between its sides.
static void draw_block(Ui *ui, const Block *block, Box box, TextStyle style) {
    const Column *column = &block->column;
    const float share = (const float[]){0, 0.5f, 1}[style.align];
    if (ui->is_heard) {
        const float left = box.x0 + (box_width(box) - block->width) * share;
        meanings_note_text(ui, box_at(left, box.y0, block->width, block->height), block->text,
                           style.bold && style.size >= SIZE_SUBHEADING);
    }
    float baseline =
        whole(box.y0 + line_height(column) / 2 + (float)column->font.size * MIDDLE_TO_BASELINE);
    for (TextCursor cursor = {block->text, false}; *cursor.at != '\0';) {
        const Line line = line_from(column, cursor);
        const float x = box.x0 + (box_width(box) - line.width) * share;
        draw_one_line(ui, block, cursor, line, vec(x, baseline), style.colour);
        baseline += advance_of(column, cursor);
        cursor = line.next;
    }
}

static void draw_block_centred(Ui *ui, const Block *block, Box box, TextStyle style) {
    draw_block(ui, block, box_inset(box, 0, (box_height(box) - block->height) / 2), style);
}

static bool block_fits(const Block *block, Box box) {
    const float inked = block->height - (float)block->column.font.size * BLANK_ABOVE_AND_BELOW;
    return !block->is_cut && (block->height == 0 || inked <= box_height(box));
}

void copy_whole_characters(char *to, int size, const char *text) {
    int length = min_int((int)strlen(text), size - 1);
    while (length > 0 && utf8_continues(text[length])) {
        length--;
    }
    memcpy(to, text, (size_t)length);
    to[length] = '\0';
}

static void count_misfit(Ui *ui, const Block *block, Box box) {
    if (!block_fits(block, box) && ui->misfits++ == 0) {
        copy_whole_characters(ui->first_misfit, sizeof ui->first_misfit, block->text);
    }
}

float text_width(const Ui *ui, const char *text, TextStyle style) {
    return ceilf(lay_out(ui, text, INFINITY, style).width);
}

float text_height(const Ui *ui, const char *text, float width, TextStyle style) {
    return lay_out(ui, text, width, style).height;
}

void text_flow_finding_bold(Ui *ui, Box *box, const char *text, TextStyle style,
                            BoldPieces *found) {
    Block block = lay_out(ui, text, box_width(*box), style);
    block.bold = found;
    count_misfit(ui, &block, *box);
    draw_block(ui, &block, box_cut_top(box, block.height, 0), style);
}

void text_flow(Ui *ui, Box *box, const char *text, TextStyle style) {
    text_flow_finding_bold(ui, box, text, style, NULL);
}

static void shrink_into(Ui *ui, Box box, const char *text, TextStyle style, float smallest) {
    Block block = lay_out(ui, text, box_width(box), style);
    for (int i = 0; i < COUNT_OF(SHRUNK_SIZES) && !block_fits(&block, box); i++) {
        if (SHRUNK_SIZES[i] < style.size && SHRUNK_SIZES[i] >= smallest) {
            style.size = SHRUNK_SIZES[i];
            block = lay_out(ui, text, box_width(box), style);
        }
    }
    count_misfit(ui, &block, box);
    draw_block_centred(ui, &block, box, style);
}

void text_in_box(Ui *ui, Box box, const char *text, TextStyle style) {
    shrink_into(ui, box, text, style, style.size * SMALLEST_SHARE);
}

void text_squeezed(Ui *ui, Box box, const char *text, TextStyle style) {
    shrink_into(ui, box, text, style, 0);
}

void text_at(Ui *ui, Vec2 at, const char *text, TextStyle style) {
    const Block block = lay_out(ui, text, INFINITY, style);
    draw_block_centred(ui, &block, box_around(at, 0, 0), style);
}
