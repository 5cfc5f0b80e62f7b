#include "base/problem.h"

#include <stdio.h>

bool problem_set_list(Problem *problem, const char *path, int line, const char *format,
                      va_list values) {
    const size_t room = sizeof problem->text;
    const int used = line > 0 ? snprintf(problem->text, room, "%.600s:%d: ", path, line)
                              : snprintf(problem->text, room, "%.600s: ", path);
    vsnprintf(problem->text + used, room - (size_t)used, format, values);
    return false;
}

bool problem_set(Problem *problem, const char *path, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    problem_set_list(problem, path, line, format, values);
    va_end(values);
    return false;
}
