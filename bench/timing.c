#include "timing.h"

#include "app/commands.h"

#include <stdlib.h>
#include <time.h>

double cpu_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int compare(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double percentile(double *values, int count, double share) {
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[(int)ceil(share * (count - 1))];
}

void open_built_in_library(Library *library) {
    Problem problem;
    if (!open_library(NULL, library, &problem)) {
        exit(bad_file(&problem));
    }
}
