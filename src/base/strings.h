// Small jobs on strings: their beginnings, endings and lines.
#pragma once

#include "base/buffer.h"

#include <stdbool.h>
#include <stddef.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"
#define NO_BREAK_SPACE "\xc2\xa0"

bool starts_with(const char *text, const char *start);
bool starts_with_colour(const char *text);           // "#rrggbb"
const char *next_line(const char *at);               // or the end of the text
size_t line_break_length(const char *at);            // of LF, CRLF or CR; 0 for anything else
int line_at(const char *text, size_t offset);        // counted from 1
const char *after_byte_order_mark(const char *text); // or `text` itself
const char *last_part_of(const char *path);
bool has_ending(const char *path, const char *ending); // such as ".po", whatever the letter case

// A line of YAML: `before`, and then `text` in quotes.
void add_quoted_line(Buffer *yaml, const char *before, const char *text);
