// The languages that users bring: catalogues and fonts that are dropped on the window, and kept in
// the save folder. And which two languages are in use.
#pragma once

#include "app/app.h"

// Adds those of this save folder to the library, unread.
void languages_list_kept(Library *library, const Storage *storage);
// Passes them on to the library that follows a reload.
void languages_carry_over(const Library *from, Library *to);
// Like `library_catalogue`, but fetches a kept one first.
const Catalogue *languages_catalogue(App *app, int language);

// It may stand beside the first, and gives the texts that the first lacks.
int languages_second(App *app);
void languages_apply(App *app); // every frame, before anything is said

const char *languages_label(App *app, int language); // "DE"

bool languages_would_take(const File *file); // by its name: it is meant as a catalogue or a font
// Keeps it and uses it. A font goes to the language in use.
bool languages_take_file(App *app, const File *file, Problem *problem);
void languages_remove(App *app); // the one in use, if that is a kept one

// For a copy of the program: the kept languages as text files, and the way back from one of those.
// What is lent is not stored, and gives way to what was dropped here.
FileSet languages_own_files(App *app, Arena *arena);
void languages_lend(App *app, const File *file);

enum { MOST_LISTED_PROBLEMS = 50 };
typedef enum { SLICE_FIRST_PAGE, SLICE_TOUR, SLICE_ALL, SLICE_COUNT } Slice;

typedef struct Review {
    Problem problems[MOST_LISTED_PROBLEMS];
    int problem_count; // which may be more
    int done[SLICE_COUNT], all[SLICE_COUNT];
} Review;

bool languages_is_own(const App *app);    // the one in use is not built in
const Review *languages_review(App *app); // of such a one; worked out on first use
