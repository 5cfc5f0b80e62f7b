#include "base/strings.h"
#include "base/names.h"

#include <stdio.h>
#include <string.h>

bool continues_letter(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool starts_with_colour(const char *text) {
    return text[0] == '#' && strspn(text + 1, HEX_DIGITS) == 6;
}

size_t line_break_length(const char *at) {
    if (at[0] == '\r') {
        return at[1] == '\n' ? 2 : 1;
    }
    return at[0] == '\n';
}

const char *next_line(const char *at) {
    at += strcspn(at, "\r\n");
    return at + line_break_length(at);
}

int line_at(const char *text, size_t offset) {
    int line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += line_break_length(text + i) == 1;
    }
    return line;
}

// The length of a letter beyond ASCII, or 0 if it is broken.
static size_t long_letter_length(const char *at) {
    static const unsigned LOWEST_CODE[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned first = (unsigned char)at[0];
    const size_t length = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2;
    unsigned code = first & (0xffU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!continues_letter(at[i])) {
            return 0;
        }
        code = code << 6 | ((unsigned char)at[i] & 0x3fU);
    }
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return first >= 0xc0 && code >= LOWEST_CODE[length] && code <= 0x10ffff && !surrogate ? length
                                                                                          : 0;
}

size_t utf8_length(const char *text) {
    const char *at = text;
    for (size_t step = 1; step > 0 && *at != '\0'; at += step) {
        step = (unsigned char)*at < 0x80 ? 1 : long_letter_length(at);
    }
    return (size_t)(at - text);
}

void make_printable(char *text) {
    for (size_t step; *text != '\0'; text += step) {
        const unsigned char byte = (unsigned char)*text;
        step = byte >= 0x80 ? long_letter_length(text) : byte >= ' ' && byte != 0x7f;
        if (step == 0) {
            *text = '?';
        }
    }
}

const char *after_byte_order_mark(const char *text) {
    static const char MARK[] = "\xef\xbb\xbf";
    return starts_with(text, MARK) ? text + strlen(MARK) : text;
}

const char *last_part_of(const char *path) {
    const char *end = path + strlen(path);
    while (end > path && end[-1] != '/' && end[-1] != '\\') {
        end--;
    }
    return end;
}

bool has_ending(const char *path, const char *ending) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && same_name(dot, ending);
}

void add_quoted_line(Buffer *yaml, const char *before, const char *text) {
    buffer_print(yaml, "%s'", before);
    for (; *text != '\0'; text++) {
        buffer_add(yaml, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
    }
    buffer_add_text(yaml, "'\n");
}
