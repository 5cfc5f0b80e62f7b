// Text on its way into a YAML file.
#pragma once

#include <stdio.h>

// Needs room for twice the text and four bytes more. Returns the new end.
static inline char *write_quoted_line(char *end, const char *text) {
    *end++ = '\'';
    for (; *text != '\0'; text++) {
        if (*text == '\'') {
            *end++ = '\'';
        }
        *end++ = *text;
    }
    return end + sprintf(end, "'\n");
}
