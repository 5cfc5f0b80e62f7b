// A teacher's own lesson: pages in any order, in one file that needs no other.
#pragma once

#include "content/formats/library.h"

#define SEQUENCE_HEADING "# A lesson for Monster Lab. Drop this file on its window.\n"

// Adds a stop to a tour: a page id, or `page:` or `scene:` with `minutes:` beside it.
void sequence_read_stop(const Library *library, Reader *reader, const Node *node, Chapter *tour);

// Whether it is such a lesson rather than a scene.
bool sequence_is_in(const File *file);
// The lesson as a tour, or NULL after a problem.
const Chapter *sequence_read(const Library *library, const File *file, Arena *arena,
                             Problem *problem);

// A scene that stands alone has no chapter.
typedef struct {
    Bookmark place;
    const Scene *scene; // NULL after a problem
} Showing;

// The first page of a lesson, which becomes a tour, or else the scene that is in the file.
Showing showing_read(const Library *library, const File *file, Arena *arena, Problem *problem);

typedef struct {
    const char *page_id; // or else
    const char *scene;   // the text of a scene file
    int minutes;         // or 0
} Stop;

// A lesson as it is written, whether or not its pages work.
typedef struct {
    const char *title;
    Stop stops[MOST_PAGES_IN_A_CHAPTER];
    int count;
} LessonPlan;

LessonPlan lesson_plan_in(const Node *top); // has no stops if this is no lesson
const char *lesson_plan_text(const LessonPlan *plan, Arena *arena);
