// Collects what is wrong, for a reader that goes on after a problem.
#pragma once

#include "base/problem.h"

#include <stdio.h>

typedef struct {
    FILE *stream; // gets a line for each problem; may be NULL
    Problem first;
    int count;
} Problems;

void problems_take(Problems *problems, const Problem *problem);
PRINTF_LIKE(4, 5)
void problems_add(Problems *problems, const char *path, int line, const char *format, ...);
PRINTF_LIKE(4, 0)
void problems_add_list(Problems *problems, const char *path, int line, const char *format,
                       va_list values);
