// The translations of one `.po` file.
#pragma once

#include "base/file.h"
#include "base/problem.h"

typedef struct Catalogue Catalogue;

typedef struct {
    const char *context, *one, *many; // the English; the first and the last may be NULL
    int line, form_line;              // of its msgid and of its first msgstr
    int form_count;                   // 0 if it is fuzzy, broken or not translated
    const char *forms[];
} CatalogueEntry;

Catalogue *catalogue_read(const File *file, Problem *problem); // NULL after a problem
// Reports every problem, also those that `catalogue_read` lets pass, and keeps the good entries.
Catalogue *catalogue_examine(const File *file, Problems *problems);
void catalogue_free(Catalogue *catalogue);

// Both give the English where the catalogue is NULL or has no translation. `context` may be NULL.
const char *catalogue_text(const Catalogue *catalogue, const char *context, const char *english);
const char *catalogue_plural(const Catalogue *catalogue, const char *one, const char *many,
                             unsigned long count);

// Which form a whole number takes, counted from 0; -1 where the rule gives none.
int catalogue_form(const Catalogue *catalogue, unsigned long count);
bool catalogue_translates(const Catalogue *catalogue, const char *english);
bool catalogue_is_right_to_left(const Catalogue *catalogue); // by its letters; false for NULL
// A line of the header, such as "Language", without the name. "" if it has none, and for NULL.
const char *catalogue_header(const Catalogue *catalogue, const char *name, Arena *arena);
// The file in UTF-8 with its comments blanked, so smaller but with the same line numbers. NULL
// after a problem.
const char *catalogue_slimmed(const File *file, Arena *arena, Problem *problem);

// It has a sound plural rule, and a translation.
bool catalogue_is_usable(const Catalogue *catalogue);
const char *catalogue_path(const Catalogue *catalogue);
// In the file's order, without the header. NULL past the last, and for a NULL catalogue.
const CatalogueEntry *catalogue_entry(const Catalogue *catalogue, int index);
const CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *context,
                                     const char *english); // or NULL
// From now on this entry gives the English.
void catalogue_withdraw(Catalogue *catalogue, const CatalogueEntry *entry);

// The entry that a text on the screen most likely came from, or NULL. Its placeholders may be
// filled, its end cut off, and more may follow it. An untranslated entry goes by its English.
const CatalogueEntry *catalogue_source_of(const Catalogue *catalogue, const char *shown);
