#include "ui/signs.h"

#include "base/buffer.h"
#include "base/numbers.h"
#include "base/scripts.h"
#include "base/utf8.h"

#include <fribidi.h>
#include <stdlib.h>
#include <string.h>
#include <unilbrk.h>

enum {
    FIRST_COMBINING = 0x300,
    RIGHTWARDS_MARK = 0x200e,
    LEFTWARDS_MARK = 0x200f,
    REPLACEMENT = 0xfffd
};

bool is_combining(uint32_t code) {
    return code >= FIRST_COMBINING && fribidi_get_bidi_type(code) == FRIBIDI_TYPE_NSM;
}

static void read_signs(Signs *signs, const char *text, bool is_verbatim) {
    int marks = 0;
    int byte = 0;
    while (text[byte] != '\0') {
        if (!is_verbatim && text[byte] == '*' && text[byte + 1] == '*') {
            marks++;
            byte += 2;
            continue;
        }
        const Utf8Letter letter =
            text[byte] & 0x80 ? utf8_letter(text + byte) : (Utf8Letter){(uint32_t)text[byte], 1};
        const int length = max_int(letter.length, 1);
        signs->codes[signs->count] = letter.length > 0 ? letter.code : REPLACEMENT;
        signs->each[signs->count++] =
            (Sign){byte, length, .bold_part = marks % 2 == 1 ? marks / 2 : -1};
        signs->has_right_to_left |= letter.length > 1 && letter_is_right_to_left(letter.code);
        byte += length;
    }
    signs->each[signs->count] = (Sign){.byte = byte, .may_begin_line = true};
}

// Unicode would break after the stub of "x-Achse", and within "cells/s" or "de.po:12".
static bool would_leave_a_stub(const uint32_t *codes, int at) {
    int letters = 0;
    while (letters < at - 1 && letters < 2 && codes[at - 2 - letters] > '(') {
        letters++;
    }
    const bool is_within_code = codes[at - 1] > ' ' && codes[at - 1] <= '~' && codes[at] <= '~';
    return codes[at - 1] == '-' ? letters < 2 : is_within_code;
}

static void find_breaks(Signs *signs) {
    char *breaks = memory_zeroed((size_t)signs->count + 1);
    u32_possible_linebreaks(signs->codes, (size_t)signs->count, "UTF-8", breaks);
    for (int i = 1; i < signs->count; i++) {
        signs->each[i].may_begin_line =
            breaks[i] == UC_BREAK_POSSIBLE && !would_leave_a_stub(signs->codes, i);
    }
    free(breaks);
}

static bool is_digit(FriBidiCharType type) {
    return type == FRIBIDI_TYPE_EN || type == FRIBIDI_TYPE_AN;
}

static bool is_one_of(uint32_t code, const char *signs) {
    for (Utf8Letter sign; (sign = utf8_letter(signs)).length > 0; signs += sign.length) {
        if (sign.code == code) {
            return true;
        }
    }
    return false;
}

// The end of the sum or signed number that begins at `first`, or `first` if none does. A sum ends
// in a number, with all its brackets closed.
static int end_of_sum(const uint32_t *codes, const FriBidiCharType *types, int first, int count) {
    if (!is_digit(types[first]) && !is_one_of(codes[first], "(-−+√")) {
        return first;
    }
    int end = first;
    int depth = 0;
    bool has_sign = false;
    bool has_digit = false;
    for (int i = first; i < count && depth >= 0; i++) {
        const bool is_in_number =
            is_one_of(codes[i], ".,٫") && i + 1 < count && is_digit(types[i + 1]);
        const bool is_sign =
            is_one_of(codes[i], "+-−×÷·*/=≈≠<>≤≥√") || (codes[i] == ',' && depth > 0);
        if (!is_sign && !is_in_number && !is_digit(types[i]) &&
            !is_one_of(codes[i], "()%° \u00a0\u202f")) {
            break;
        }
        depth += (codes[i] == '(') - (codes[i] == ')');
        has_sign |= is_sign;
        has_digit |= is_digit(types[i]);
        if (depth == 0 && has_sign && has_digit && (is_digit(types[i]) || codes[i] == ')')) {
            end = i + 1;
        }
    }
    return codes[first + 1] == ' ' && !is_digit(types[first]) ? first : end;
}

// Unicode would turn "7 − 2 = 5" into "5 = 2 − 7" among Arabic words. Here it is one number.
static void keep_sums_whole(const uint32_t *codes, FriBidiCharType *types, Sign *each, int count) {
    for (int i = 0; i < count;) {
        const int end = end_of_sum(codes, types, i, count);
        for (int inside = i; inside < end; inside++) {
            types[inside] = FRIBIDI_TYPE_AN;
            each[inside].is_in_sum = true;
        }
        i = max_int(end, i + 1);
    }
}

// A sentence may begin with a name in another script, so its first letter cannot decide.
static bool runs_leftwards(const uint32_t *codes, const FriBidiCharType *types, int count,
                           bool leans_to_the_left) {
    if (codes[0] == RIGHTWARDS_MARK || codes[0] == LEFTWARDS_MARK) {
        return codes[0] == LEFTWARDS_MARK;
    }
    int balance = 0;
    for (int i = 0; i < count; i++) {
        balance += letter_is_right_to_left(codes[i]) * (leans_to_the_left ? 3 : 1) -
                   (types[i] == FRIBIDI_TYPE_LTR);
    }
    return balance > 0;
}

static void find_levels(Signs *signs, int first, int count, bool leans_to_the_left) {
    const uint32_t *codes = signs->codes + first;
    Arena arena = {0};
    FriBidiCharType *types = arena_zeroed(&arena, sizeof *types * (size_t)count);
    FriBidiBracketType *brackets = arena_zeroed(&arena, sizeof *brackets * (size_t)count);
    FriBidiLevel *levels = arena_zeroed(&arena, sizeof *levels * (size_t)count);
    fribidi_get_bidi_types(codes, count, types);
    keep_sums_whole(codes, types, signs->each + first, count);
    fribidi_get_bracket_types(codes, count, types, brackets);
    const bool is_leftwards = runs_leftwards(codes, types, count, leans_to_the_left);
    FriBidiParType direction = is_leftwards ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    if (fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, levels) > 0) {
        for (int i = 0; i < count; i++) {
            signs->each[first + i].level = levels[i];
            signs->each[first + i].paragraph_level = (int8_t)is_leftwards;
        }
    }
    arena_free(&arena);
}

Signs signs_of(const char *text, bool is_verbatim, bool leans_to_the_left) {
    const size_t most = strlen(text) + 1;
    Signs signs = {.codes = memory_zeroed(most * sizeof(uint32_t)),
                   .each = memory_zeroed(most * sizeof(Sign))};
    read_signs(&signs, text, is_verbatim);
    find_breaks(&signs);
    for (int first = 0, end = 0; signs.has_right_to_left && first < signs.count; first = ++end) {
        while (end < signs.count && signs.codes[end] != '\n') {
            end++;
        }
        if (end > first) {
            find_levels(&signs, first, end - first, leans_to_the_left);
        }
    }
    return signs;
}

void signs_free(Signs *signs) {
    free(signs->codes);
    free(signs->each);
}

const char *with_sums_isolated(const char *text, Arena *arena) {
    static const char BEGIN_AND_END[] = "\u2066\u2069";
    const size_t length = strlen(BEGIN_AND_END) / 2;
    if (!has_right_to_left_letter(text)) {
        return text;
    }
    Signs signs = signs_of(text, false, true);
    Buffer marked = {0};
    int copied = 0;
    for (int i = 0; i <= signs.count; i++) {
        const Sign *sign = &signs.each[i];
        if (sign->is_in_sum != (i > 0 && sign[-1].is_in_sum)) {
            buffer_add(&marked, text + copied, (size_t)(sign->byte - copied));
            buffer_add(&marked, BEGIN_AND_END + (sign->is_in_sum ? 0 : length), length);
            copied = sign->byte;
        }
    }
    buffer_add_text(&marked, text + copied);
    signs_free(&signs);
    return buffer_finish(&marked, arena);
}
