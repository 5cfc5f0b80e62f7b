// One run of `monsterlab check` over a set of lessons, and the steps that it is made of.
#pragma once

#include "app/commands/check/fit.h"
#include "app/review.h"
#include "content/formats/library.h"

typedef struct {
    Problems *problems;
    Letters *letters;
    Library library;        // without its translations
    Arena arena;            // owns `files`
    FileSet files;          // as they were found, the broken ones too
    const File *scene_file; // one from outside the lessons, or NULL
    Catalogue *english;     // every text there is to translate
} Survey;

// Reports each broken lesson file, and goes on without it. Returns false if nothing can be shown.
// Close it in any case.
bool survey_open(Survey *survey, const char *folder);
void survey_close(Survey *survey);

Place place_of_phrase(const Survey *survey, const Phrase *phrase);

// The texts of the template and of the lessons. With `longer` above 0 they are translated into a
// made-up language that is so many per cent longer.
Catalogue *catalogue_of_english(const Survey *survey, int longer);
// Reports its problems and prints how complete it is.
Language check_language(Survey *survey, const Match *match); // the caller frees its catalogue

// Lays out the pages of `scenes`, or every page if that is NULL.
void check_fit(const Survey *survey, Language *languages, int count, FitScope scope,
               const Chapter *scenes);
