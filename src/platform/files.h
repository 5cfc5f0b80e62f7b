// Files from disk, and what the system says about its user.
#pragma once

#include "base/file.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/problem.h"

#include <stdint.h>

// Refuses a file of more than FILE_MOST_BYTES. The arena owns what is read.
bool files_read(const char *path, Arena *arena, File *file, Problem *problem);
// For what a command puts out. A user's own work goes through storage.h.
bool files_write(const char *path, const void *bytes, size_t size, Problem *problem);
bool files_is_folder(const char *path);

// The path of a file of this name, or NULL if there is none. The second looks in /etc/monsterlab,
// or in %ProgramData%\monsterlab. A browser has neither.
const char *files_beside_program(const char *name, Arena *arena);
const char *files_system_wide(const char *name, Arena *arena);

// The built-in data, with every .po, .pot and .yaml file below `lessons` replacing or joining it
// under the name "lessons/...". If `lessons` is NULL, a folder of that name beside the program is
// used where there is one. The set is sorted by name.
bool files_gather(const char *lessons, Arena *arena, FileSet *set, Problem *problem);

const char *files_lessons_folder(const char *lessons, Arena *arena); // the one it reads, or NULL

// Changes whenever `files_gather` would find something else, going by names, sizes and times
// alone. It is 0 where there are no such files.
uint64_t files_stamp(const char *lessons);

// Which of these codes ("en", "de", "pt_BR") the user would like best, or -1.
int files_preferred_language(Names codes);
