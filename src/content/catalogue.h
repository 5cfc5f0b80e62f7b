// The translations of one `.po` file.
#pragma once

#include "base/file.h"
#include "base/problem.h"

typedef struct Catalogue Catalogue;

Catalogue *catalogue_read(const File *file, Problem *problem); // NULL after a problem
void catalogue_free(Catalogue *catalogue);

// Both give the English where the catalogue is NULL or has no translation. `context` may be NULL.
const char *catalogue_text(const Catalogue *catalogue, const char *context, const char *english);
const char *catalogue_plural(const Catalogue *catalogue, const char *one, const char *many,
                             unsigned long count);
