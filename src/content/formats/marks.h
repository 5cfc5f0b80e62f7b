// What a child has earned on each page, with how much help, and what it has left there.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

enum { MOST_MARKED_PAGES = 5000, MOST_SPARE_BRAINS = 16, MOST_ANSWERS_COUNTED = 9999 };

#define OWN_PAGE "own/" // begins the id of a page that is no part of the lessons

typedef enum { MARK_STAR, MARK_PREDICTED, MARK_PAR, MARK_COUNT } Mark;

// The later, the better.
typedef enum { NOT_EARNED, HELP_UNKNOWN, HELP_SHOWN, HELP_HINT, HELP_NONE } Help;

// What happened on the way. Each member only ever moves one way, so adding twice changes nothing.
typedef struct {
    Help taken;          // the most so far; NOT_EARNED while the page is untried
    unsigned wrong_ways; // a bit for each of the page's that was met
    int right, wrong;    // answers to its predictions
} Tries;

typedef struct {
    char *page_id;
    Help help[MARK_COUNT];
    Tries tries;
    char *brain;                     // the text that was left in a puzzle; or NULL
    char *winner;                    // the last one that won there; or NULL
    char *spares[MOST_SPARE_BRAINS]; // others, which came in a file
    int spare_count;
} PageMarks;

// All zero has none.
typedef struct {
    PageMarks *pages; // the oldest first
    int count, capacity;
} Marks;

const PageMarks *marks_page(const Marks *marks, const char *page_id); // an empty one if need be
Help marks_find(const Marks *marks, const char *page_id, Mark mark);
const char *marks_brain(const Marks *marks, const char *page_id); // or NULL
bool tries_has_all(Tries tries, Tries more);

// When full, the oldest page of the user's own makes room for these.
void marks_award(Marks *marks, const char *page_id, Mark mark, Help help); // never makes one worse
void marks_add_tries(Marks *marks, const char *page_id, Tries tries);
void marks_keep_brain(Marks *marks, const char *page_id, const char *brain);
void marks_keep_winner(Marks *marks, const char *page_id, const char *brain);
void marks_keep_spare(Marks *marks, const char *page_id, const char *brain); // if it is a new one
void marks_use_spare(Marks *marks, const char *page_id); // the first; the brain becomes the last

// Takes nothing away: a brain that is there stays, and one that differs becomes a spare.
void marks_add_all(Marks *marks, const Marks *more);
void marks_free(Marks *marks);
