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
const char *files_usual_folder(Arena *arena); // Downloads, or else the home folder, or else "/"

bool files_is_for_another_system(const char *path);      // such as H:\Labor, on Linux
bool files_is_named(const char *path, const char *stem); // with any of the endings of YAML
size_t po_ending_length(const char *name);               // as `yaml_ending_length`

// The school's settings beside the program, or else in /etc/monsterlab or %ProgramData%\monsterlab.
// NULL if there are none, as in a browser.
const char *files_settings(Arena *arena);

typedef struct {
    const char *name, *path; // the first has "lessons" in place of the folder that was searched
    uint64_t stamp;          // of its size and time
    bool is_folder;
} Found;

typedef struct {
    const Found *all;
    int count;
} Finds;

// All files at any depth, sorted, apart from hidden ones and what editors leave.
bool files_below(const char *folder, Arena *arena, Finds *finds, Problem *problem);
// The same for the files and folders right in it.
bool files_in(const char *folder, Arena *arena, Finds *finds, Problem *problem);
// What the lessons call it, however its name is spelt. NULL if they have no place for it.
const char *files_lesson_name(const Found *found, Arena *arena);

// The built-in data, with the lesson files below `lessons` replacing or joining it. If `lessons` is
// NULL, a folder of that name beside the program is used where there is one. Sorted by name.
bool files_gather(const char *lessons, Arena *arena, FileSet *set, Problem *problem);

const char *files_lessons_folder(const char *lessons, Arena *arena); // the one it reads, or NULL

// Changes whenever `files_gather` would find something else, going by names, sizes and times
// alone. It is 0 where there are no such files.
uint64_t files_stamp(const char *lessons);

// Which of these codes ("en", "de", "pt_BR") the user would like best, or -1.
int files_preferred_language(Names codes);
