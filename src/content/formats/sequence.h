// A teacher's own lesson: pages in any order, in one file that needs no other.
#pragma once

#include "content/formats/library.h"

// Adds a stop to a tour: a page id, or `page:` or `scene:` with `minutes:` beside it.
void sequence_read_stop(Library *library, Reader *reader, const Node *node, Chapter *tour);

// Whether it is such a lesson rather than a scene.
bool sequence_is_in(const File *file);
// The lesson as a tour, which lives as long as the library. NULL after a problem.
const Chapter *sequence_read(Library *library, const File *file, Problem *problem);

typedef struct {
    const char *page_id; // or else
    const char *scene;   // the text of a scene file
} Stop;

const char *sequence_text(const char *title, const Stop *stops, int count, Arena *arena);
