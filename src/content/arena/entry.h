// The one loader for a brain that somebody hands over: for `judge`, `export` and the tournament.
#pragma once

#include "content/yaml/reader.h"

// All that is taken from the file. Its nodes keep their lines.
typedef struct {
    const char *path;
    const char *name;  // a nickname, or else the file's name less its ending
    const Node *brain; // as in lessons/brains/, and read once without a problem
    const Node *kind;  // for its `skin` and `eyes`; may be NULL
    bool is_rival;
} Entry;

// From a handed-in file, one like those in lessons/brains/, Python, or a creation with one brain of
// its own; of a puzzle or a match, the first monster's. Everything is copied into `arena`. False
// after a problem.
bool entry_read(const File *file, Arena *arena, Entry *entry, Problem *problem);
// One of the arena's rivals, counted from 0, by its English name. False if there is no such rival.
bool entry_of_rival(const FileSet *files, int rival, Arena *arena, Entry *entry);
