// How well a catalogue translates the program: for `monsterlab check`, and for the window.
#pragma once

#include "content/language/catalogue.h"
#include "platform/paint/letters.h"

typedef struct {
    const char *path;
    int line;
} Place;

enum { MOST_MISSING_SCRIPTS = 8 };

// Looks for letters that no font has. A whole script that is missing is reported only once.
typedef struct {
    Letters *letters;
    Problems *problems;
    uint32_t scripts[MOST_MISSING_SCRIPTS];
    int script_count;
} LetterHunt;

void review_letters(LetterHunt *hunt, const char *text, Place place);
// What `catalogue_examine` cannot know: missing letters, and entries that no longer fit `english`.
// `font` is the language's own, or NULL.
void review_entries(const Catalogue *catalogue, const Catalogue *english, const File *font,
                    Problems *problems);

typedef struct {
    int done, all;
} Completeness;

// Of the first `most` entries of `english`.
Completeness review_completeness(const Catalogue *catalogue, const Catalogue *english, int most);
