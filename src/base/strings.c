#include "base/strings.h"
#include "base/names.h"

#include <stdio.h>
#include <string.h>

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
    return strlen(path) >= strlen(ending) &&
           same_name(path + strlen(path) - strlen(ending), ending);
}

void add_quoted_line(Buffer *yaml, const char *before, const char *text) {
    buffer_print(yaml, "%s'", before);
    for (; *text != '\0'; text++) {
        buffer_add(yaml, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
    }
    buffer_add_text(yaml, "'\n");
}
