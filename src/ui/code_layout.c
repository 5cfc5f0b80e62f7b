// Breaks a program's text into rows. Spaces are wider than in a sentence, so that indenting shows.
#include "base/utf8.h"
#include "ui/code_state.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 24 }; // in bytes; the rest is another piece, where a row can break

static const float SPACE_WIDTH = 0.42f, LEAST_SIGN_WIDTH = 0.36f; // as shares of the font's size

static bool is_of_word(char byte) {
    return (byte & 0x80) != 0 || byte == '_' || isalnum((unsigned char)byte);
}

int code_piece_end(const char *text, int at) {
    int end = at + 1;
    while (is_of_word(text[at]) && is_of_word(text[end]) &&
           (end - at < LONGEST_WORD || utf8_continues(text[end]))) {
        end++;
    }
    return end;
}

float code_piece_width(const CodeLayout *layout, Stretch piece) {
    const char *text = layout->text.bytes + piece.start;
    const float size = (float)layout->font.size;
    if ((unsigned char)*text <= ' ') {
        return roundf(size * SPACE_WIDTH);
    }
    const float width =
        layout->measure.width(layout->measure.fonts, layout->font, text, piece.end - piece.start);
    return is_of_word(*text) ? width : max_float(width, roundf(size * LEAST_SIGN_WIDTH));
}

static void add_row(CodeLayout *layout, CodeRow row) {
    layout->rows = memory_reserve(layout->rows, &layout->capacity, layout->count + 1, sizeof row);
    layout->rows[layout->count++] = row;
}

// Where the next row begins: after a space if it can, and else after the last piece that fits.
static int row_end(const CodeLayout *layout, CodeRow row, int line_end) {
    const char *text = layout->text.bytes;
    int after_space = 0;
    bool has_word = false;
    float x = row.left;
    for (int at = row.at.start; at < line_end;) {
        const int end = code_piece_end(text, at);
        x += code_piece_width(layout, (Stretch){at, end});
        if (x > layout->width && at > row.at.start) {
            return after_space > 0 ? after_space : at;
        }
        after_space = has_word && text[at] == ' ' ? end : after_space;
        has_word |= text[at] != ' ';
        at = end;
    }
    return line_end;
}

// What goes on in another row lies deeper than any line that could follow it.
static void add_line(CodeLayout *layout, Stretch line, int number) {
    const float spaces = (float)strspn(layout->text.bytes + line.start, " ") + 1.5f * INDENT;
    const float deeper = roundf(spaces * (float)layout->font.size * SPACE_WIDTH);
    CodeRow row = {{line.start, line.start}, number, 0};
    do {
        row.at.end = row_end(layout, row, line.end);
        add_row(layout, row);
        row.at.start = row.at.end;
        row.left = clamp_float(deeper, 1, max_float(1, roundf(layout->width / 3)));
    } while (row.at.start < line.end);
}

void code_lay_out(CodeLayout *layout, const char *text, Font font, float width) {
    if (layout->count > 0 && layout->font.size == font.size && layout->width == width &&
        strcmp(layout->text.bytes, text) == 0) {
        return;
    }
    layout->font = font;
    layout->width = width;
    layout->count = layout->text.length = 0;
    buffer_add_text(&layout->text, text);
    for (int start = 0, number = 1; start <= layout->text.length; number++) {
        const int end = start + (int)strcspn(text + start, "\n");
        add_line(layout, (Stretch){start, end}, number);
        start = end + 1;
    }
}

int code_row_of(const CodeLayout *layout, int place) {
    int row = layout->count - 1;
    while (row > 0 && layout->rows[row].at.start > place) {
        row--;
    }
    return row;
}

float code_x_of(const CodeLayout *layout, int row, int place) {
    const CodeRow own = layout->rows[row];
    place = min_int(place, own.at.end);
    float x = own.left;
    for (int at = own.at.start; at < place;) {
        const int end = min_int(code_piece_end(layout->text.bytes, at), place);
        x += code_piece_width(layout, (Stretch){at, end});
        at = end;
    }
    return x;
}

int code_place_at(const CodeLayout *layout, int row, float x) {
    if (row < 0 || row >= layout->count) {
        return row < 0 ? 0 : layout->text.length;
    }
    const char *text = layout->text.bytes;
    const Stretch own = layout->rows[row].at;
    const bool goes_on = row + 1 < layout->count && layout->rows[row + 1].left > 0;
    const int last = goes_on ? next_letter(text, own.end, -1) : own.end;
    int place = own.start;
    while (place < last) {
        const int next = next_letter(text, place, 1);
        if (x < (code_x_of(layout, row, place) + code_x_of(layout, row, next)) / 2) {
            break;
        }
        place = next;
    }
    return place;
}
