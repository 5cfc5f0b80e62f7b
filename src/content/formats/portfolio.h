// "My work": all that one child has done, as one file to keep or to hand in. It holds no settings.
// docs/saving.md describes it.
#pragma once

#include "content/formats/marks_file.h"

enum { MOST_PORTFOLIO_WORKS = 1000, MOST_BRAIN_BYTES = 64 * 1024, MOST_PAGE_ID_BYTES = 159 };

#define TEAM_BRAIN "arena/team" // in place of a page's id, among the marks

// A creation or a lesson, which need not be sound.
typedef struct {
    const char *name; // stands in for a title
    const char *text;
} WorkText;

// Where the child was. Pieces are counted from 1, and 0 is none.
typedef struct {
    const char *page_id; // of the lessons; or NULL
    int lesson, stop;    // the own lesson that was last open, and its page from 0
    int played, workshop;
} Whereabouts;

typedef struct {
    Arena arena;
    Signature signature;
    const char *companion; // its name, or ""
    Colour companion_skin; // or 0
    Whereabouts place;
    Marks marks;
    WorkText *pieces;
    int piece_count;
} Portfolio;

bool portfolio_is_in(const File *file); // also if it is broken
// It keeps nothing of `file`. Free it after a problem too.
bool portfolio_read(const File *file, Portfolio *portfolio, Problem *problem);
bool portfolio_check(const File *file, Problem *problem); // whether it can be read
const char *portfolio_text(const Portfolio *portfolio, Arena *arena);
// Of the work alone, in whatever order it was done.
uint64_t portfolio_version(const Portfolio *portfolio);
void portfolio_free(Portfolio *portfolio);
