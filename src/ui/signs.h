// A text as the signs that are shown, each with its direction and whether a line may break there.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

enum { SOFT_HYPHEN = 0xad };

typedef struct {
    int byte, length;
    int bold_part; // -1 outside **
    int8_t level;  // of Unicode's bidirectional algorithm: odd runs from right to left
    int8_t paragraph_level;
    bool may_begin_line;
    bool is_in_sum; // only in a text with letters that run from right to left
} Sign;

// Both arrays have one more at the end, whose code is 0.
typedef struct {
    uint32_t *codes;
    Sign *each;
    int count;
    bool has_right_to_left;
} Signs;

// See `Column` for the two flags.
Signs signs_of(const char *text, bool is_verbatim, bool leans_to_the_left);
void signs_free(Signs *signs);
bool is_combining(uint32_t code); // it belongs to the letter before it
// For a browser to lay out: invisible signs keep the sums of a right-to-left text in their order.
const char *with_sums_isolated(const char *text, Arena *arena);
