// Looks words up in any table whose rows begin with a `const char *` name.
#pragma once

#include "base/numbers.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const void *rows;
    size_t row_size;
    int count;
} Names;

#define NAMES_IN(rows, count) ((Names){(rows), sizeof((rows)[0]), (count)})
#define NAMES_OF(table) NAMES_IN(table, COUNT_OF(table))
#define NAMES(...) NAMES_OF(((const char *const[]){__VA_ARGS__}))

const char *names_at(Names names, int index);
bool same_name(const char *a, const char *b);  // whatever the letter case
void name_to_lower(char *name);                // as `same_name` sees it
int names_find(Names names, const char *word); // or -1
// For a locale such as "pt_BR.UTF-8" or "pt-BR": the code pt_BR, or else pt, or else pt_PT, or -1.
int names_find_language(Names codes, const char *locale);
const char *names_nearest(Names names, const char *word); // a likely slip for `word`, or NULL
