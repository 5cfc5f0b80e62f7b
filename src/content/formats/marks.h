// What a child has earned on each page, and with how much help.
#pragma once

#include "base/memory.h"

enum { MOST_MARKED_PAGES = 5000 };

#define OWN_PAGE "own/" // begins the id of a page that is no part of the lessons

typedef enum { MARK_STAR, MARK_PREDICTED, MARK_PAR, MARK_COUNT } Mark;

// The later, the better.
typedef enum { NOT_EARNED, HELP_UNKNOWN, HELP_SHOWN, HELP_HINT, HELP_NONE } Help;

typedef struct {
    char *page_id;
    Help help[MARK_COUNT];
    char *brain; // the text that was left in a puzzle; or NULL
} PageMarks;

// All zero has none.
typedef struct {
    PageMarks *pages; // the oldest first
    int count, capacity;
} Marks;

Help marks_find(const Marks *marks, const char *page_id, Mark mark);
// Never makes a mark worse. When full, the oldest page of the user's own makes room.
void marks_award(Marks *marks, const char *page_id, Mark mark, Help help);
const char *marks_brain(const Marks *marks, const char *page_id); // or NULL
void marks_keep_brain(Marks *marks, const char *page_id, const char *brain);
void marks_add_all(Marks *marks, const Marks *more); // a brain that is there already stays
void marks_free(Marks *marks);
