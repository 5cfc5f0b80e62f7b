#include "ui/lines.h"
#include "base/utf8.h"

#include <stddef.h>
#include <string.h>

#define SOFT_HYPHEN "\xc2\xad"
#define BOLD_MARK "**"

// Rounding must not wrap text in a box that was made to its measure.
static const float SLACK = 0.01f;

// As a share of the font's size. Andika's own space, cut to whole pixels, lets words run together.
static const float NARROWEST_SPACE = 0.31f;

static bool starts_with(const char *text, const char pair[static 2]) {
    return text[0] == pair[0] && text[1] == pair[1];
}

static bool ends_letters(const char *text, int length) {
    const char *at = text + length;
    const int longest = LONGEST_PIECE + (utf8_continues(*at) ? 3 : 0);
    return *at == '\0' || *at == '\n' || *at == ' ' || starts_with(at, BOLD_MARK) ||
           length >= longest;
}

// Not after a minus sign or a stub, as in "(-3)" and "x-Achse", and not before a comma, as in
// "Lauf-, Such- und Heimweg".
static bool is_joining_hyphen(const char *at, const char *first) {
    return *at == '-' && at - first > 2 && at[-1] != '(' && strchr(" \n,.)-", at[1]) == NULL;
}

static TextPiece letters_at(const char *text, Font font) {
    TextPiece piece = {PIECE_LETTERS, text, .font = font};
    while (!piece.may_break_after && !ends_letters(text, piece.length)) {
        piece.may_break_after = is_joining_hyphen(text + piece.length++, text);
    }
    return piece;
}

TextPiece next_piece(const Column *column, TextCursor *cursor) {
    for (; starts_with(cursor->at, BOLD_MARK); cursor->at += strlen(BOLD_MARK)) {
        cursor->is_marked = !cursor->is_marked;
    }
    const char *at = cursor->at;
    const Font font = {column->font.size, column->font.bold || cursor->is_marked};
    TextPiece piece = letters_at(at, font);
    if (*at == '\0' || *at == '\n') {
        piece = (TextPiece){PIECE_END, at, *at == '\n', .font = font};
    } else if (*at == ' ') {
        piece = (TextPiece){PIECE_SPACE, at, 1, .font = font};
    }
    cursor->at += piece.length;
    return piece;
}

Spelling spell(TextPiece piece) {
    Spelling spelling = {0};
    for (int i = 0; i < piece.length; i++) {
        if (starts_with(piece.text + i, SOFT_HYPHEN)) {
            i++;
        } else {
            spelling.text[spelling.length++] = piece.text[i];
        }
    }
    if (piece.adds_hyphen) {
        spelling.text[spelling.length++] = '-';
    }
    return spelling;
}

float piece_width(const Column *column, TextPiece piece) {
    const Spelling shown = spell(piece);
    const TextMeasure measure = column->measure;
    const float width = measure.width(measure.fonts, piece.font, shown.text, shown.length);
    const int narrowest = round_int((float)piece.font.size * NARROWEST_SPACE);
    return piece.kind == PIECE_SPACE ? max_float(width, (float)narrowest) : width;
}

static bool fits(const Column *column, float width) {
    return width <= column->width + SLACK;
}

// Ends the line with as much of `piece` as fits after `x`. No line stays empty.
static Line cut_line(const Column *column, TextPiece piece, float x, bool is_marked) {
    Line line = {piece.text, {piece.text, is_marked}, x, .is_cut = true};
    TextPiece part = piece;
    for (part.length = 1; part.length <= piece.length; part.length++) {
        if (part.length < piece.length && utf8_continues(piece.text[part.length])) {
            continue;
        }
        const float width = x + piece_width(column, part);
        if (!fits(column, width) && (x > 0 || line.end > piece.text)) {
            break;
        }
        line.end = line.next.at = piece.text + part.length;
        line.width = width;
    }
    return line;
}

static bool ends_in_soft_hyphen(TextPiece piece) {
    return piece.length >= 2 && starts_with(piece.text + piece.length - 2, SOFT_HYPHEN);
}

// Moves `last_break` to the last soft hyphen of `piece` that fits after `x`, if there is one.
static void hyphenate(const Column *column, TextPiece piece, float x, bool is_marked,
                      Line *last_break) {
    piece.adds_hyphen = true;
    for (; piece.length > 0; piece.length--) {
        if (ends_in_soft_hyphen(piece) && fits(column, x + piece_width(column, piece))) {
            const float width = x + piece_width(column, piece);
            const char *end = piece.text + piece.length;
            *last_break = (Line){end, {end, is_marked}, width, .has_hyphen = true};
            return;
        }
    }
}

Line line_from(const Column *column, TextCursor cursor) {
    Line last_break = {0};
    float x = 0;
    float inked = 0; // without spaces at the end
    for (;;) {
        const TextPiece piece = next_piece(column, &cursor);
        if (piece.kind == PIECE_END) {
            return (Line){piece.text, cursor, .width = inked};
        }
        const float after = x + piece_width(column, piece);
        if (piece.kind == PIECE_LETTERS) {
            if (!fits(column, after) || ends_in_soft_hyphen(piece)) {
                hyphenate(column, piece, x, cursor.is_marked, &last_break);
            }
            if (!fits(column, after)) {
                return last_break.end ? last_break : cut_line(column, piece, x, cursor.is_marked);
            }
            inked = after;
        }
        if (piece.may_break_after || (piece.kind == PIECE_SPACE && inked > 0)) {
            last_break = (Line){cursor.at, cursor, .width = inked};
        }
        x = after;
    }
}
