// What is wrong with a file, as `file:line: cause and cure`.
#pragma once

#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

typedef struct {
    char text[1024];
    int code; // a reader's own number for the cause, or 0
} Problem;

// Both return false, so that a reader can `return problem_set(...)`. Line 0 leaves the line out.
PRINTF_LIKE(4, 5)
bool problem_set(Problem *problem, const char *path, int line, const char *format, ...);
PRINTF_LIKE(4, 0)
bool problem_set_list(Problem *problem, const char *path, int line, const char *format,
                      va_list values);
bool problem_is_in(const Problem *problem, const char *path);
