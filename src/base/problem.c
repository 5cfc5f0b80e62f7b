#include "base/problem.h"

#include <stdio.h>
#include <string.h>

bool problem_set_list(Problem *problem, const char *path, int line, const char *format,
                      va_list values) {
    problem->code = 0;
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

bool problem_is_in(const Problem *problem, const char *path) {
    const size_t length = strlen(path);
    return strncmp(problem->text, path, length) == 0 && problem->text[length] == ':';
}
