#include "ui/lines.h"

#include <stddef.h>
#include <string.h>

#define SOFT_HYPHEN "\xc2\xad"
#define BOLD_MARK "**"

// Rounding must not wrap text in a box that was made to its measure.
static const float SLACK = 0.01f;

static bool starts_with(const char *text, const char pair[static 2]) {
    return text[0] == pair[0] && text[1] == pair[1];
}

static bool ends_letters(const char *at) {
    return *at == '\0' || *at == '\n' || *at == ' ' || starts_with(at, SOFT_HYPHEN) ||
           starts_with(at, BOLD_MARK);
}

// Not after a minus sign, as in "(-3)", and not before a comma, as in "Lauf-, Such- und Heimweg".
static bool is_joining_hyphen(const char *at, const char *first) {
    return *at == '-' && at > first && at[-1] != '(' && strchr(" \n,.)-", at[1]) == NULL;
}

static Piece letters_at(const char *text, Font font) {
    Piece piece = {PIECE_LETTERS, text, 0, font, false};
    while (!piece.may_break_after && !ends_letters(text + piece.length)) {
        piece.may_break_after = is_joining_hyphen(text + piece.length++, text);
    }
    return piece;
}

Piece next_piece(const Column *column, TextCursor *cursor) {
    for (; starts_with(cursor->at, BOLD_MARK); cursor->at += strlen(BOLD_MARK)) {
        cursor->is_marked = !cursor->is_marked;
    }
    const char *at = cursor->at;
    const Font font = {column->font.size, column->font.bold || cursor->is_marked};
    Piece piece = letters_at(at, font);
    if (*at == '\0' || *at == '\n') {
        piece = (Piece){PIECE_END, at, *at == '\n', font, false};
    } else if (*at == ' ') {
        piece = (Piece){PIECE_SPACE, at, (int)strspn(at, " "), font, false};
    } else if (starts_with(at, SOFT_HYPHEN)) {
        piece = (Piece){PIECE_SOFT_HYPHEN, at, (int)strlen(SOFT_HYPHEN), font, false};
    }
    cursor->at += piece.length;
    return piece;
}

float piece_width(const Column *column, Piece piece) {
    const bool is_soft = piece.kind == PIECE_SOFT_HYPHEN;
    return column->measure.width(column->measure.fonts, piece.font, is_soft ? "-" : piece.text,
                                 is_soft ? 1 : piece.length);
}

static bool fits(const Column *column, float width) {
    return width <= column->width + SLACK;
}

// Ends the line with as much of `piece` as fits after `x`. No line stays empty.
static Line cut_line(const Column *column, Piece piece, float x, bool is_marked) {
    Line line = {piece.text, {piece.text, is_marked}, x, .is_cut = true};
    Piece part = piece;
    for (part.length = 1; part.length <= piece.length; part.length++) {
        if (part.length < piece.length && is_inside_character(piece.text[part.length])) {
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

Line line_from(const Column *column, TextCursor cursor) {
    Line last_break = {0};
    float x = 0;
    float inked = 0; // without spaces at the end
    for (;;) {
        const Piece piece = next_piece(column, &cursor);
        if (piece.kind == PIECE_END) {
            return (Line){piece.text, cursor, .width = inked};
        }
        const float after = x + piece_width(column, piece);
        if (piece.kind == PIECE_SPACE) {
            x = after;
            last_break = inked > 0 ? (Line){piece.text, cursor, .width = inked} : last_break;
        } else if (piece.kind == PIECE_SOFT_HYPHEN) {
            if (inked > 0 && fits(column, after)) {
                last_break = (Line){cursor.at, cursor, after, .has_hyphen = true};
            }
        } else if (fits(column, after)) {
            inked = x = after;
            last_break = piece.may_break_after ? (Line){cursor.at, cursor, .width = x} : last_break;
        } else {
            return last_break.end ? last_break : cut_line(column, piece, x, cursor.is_marked);
        }
    }
}
