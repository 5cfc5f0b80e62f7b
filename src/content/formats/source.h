// A lesson file that is being read, and the English in it that translators need.
#pragma once

#include "content/yaml/reader.h"

typedef struct {
    const char *english;
    const char *file;  // its name, such as "lessons/brains/hunter.yaml"
    const char *role;  // where it is shown, such as "the title of the page"
    const char *owner; // such as "senses/walls"
} Phrase;

typedef struct {
    Phrase *all;
    int count, capacity;
} Phrases;

typedef struct {
    Reader reader;
    Phrases *phrases; // may be NULL
    const char *file, *owner;
    bool is_trial; // the scene is one of a puzzle's, with the key `puzzle` taken out
} Source;

// Starts on a file, and returns its top map with only these keys, or NULL after a problem.
const Node *source_open(Source *source, const File *file, Names keys, Arena *arena,
                        Problem *problem);
// The same, whatever its keys.
const Node *source_open_any(Source *source, const File *file, Arena *arena, Problem *problem);

// Text for people, or NULL if there is none. Stray spaces and line ends are dropped, so that they
// cannot part it from its translation.
const char *read_phrase(Source *source, const Node *node, const char *role);

// Room for one item for each entry of `list`.
void *room_for(Source *source, const Node *list, size_t item_size);
// The same, behind a copy of the rows of `table`.
void *with_room_for(Source *source, Names table, const Node *list);
