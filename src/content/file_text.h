// The one way from the bytes of a file to its text, for every kind of file.
#pragma once

#include "base/file.h"
#include "base/problem.h"

// UTF-8 with no byte-order mark, "\n" at the end of each line, and no blanks before that. The bytes
// are in `charset`, or UTF-8 if that is NULL, unless their mark says UTF-16. NULL after a problem.
const char *file_text(const File *file, const char *charset, Arena *arena, Problem *problem);
