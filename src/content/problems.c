#include "content/problems.h"

#include "content/written.h"

void problems_take(Problems *problems, const Problem *problem) {
    if (problems->count++ == 0) {
        problems->first = *problem;
    }
    if (problems->stream != NULL) {
        fprintf(problems->stream, "%s\n", problem->text);
    }
}

void problems_add_list(Problems *problems, const char *path, int line, const char *format,
                       va_list values) {
    Problem problem;
    problem_set_list(&problem, path, line, format, values);
    make_printable(problem.text); // it quotes the file
    problems_take(problems, &problem);
}

void problems_add(Problems *problems, const char *path, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    problems_add_list(problems, path, line, format, values);
    va_end(values);
}
