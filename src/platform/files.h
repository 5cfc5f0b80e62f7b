// Files from disk, and what the system says about its user.
#pragma once

#include "base/file.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/problem.h"

// Refuses a file of more than FILE_MOST_BYTES. The arena owns what is read.
bool files_read(const char *path, Arena *arena, File *file, Problem *problem);

// The built-in data, with every .po and .yaml file below `lessons` replacing or joining it under
// the name "lessons/...". If `lessons` is NULL, a folder of that name beside the program is used
// where there is one. The set is sorted by name.
bool files_gather(const char *lessons, Arena *arena, FileSet *set, Problem *problem);

// Which of these codes ("en", "de", "pt_BR") the user would like best, or -1.
int files_preferred_language(Names codes);
