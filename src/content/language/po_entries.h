// Splits the text of a `.po` file into its entries.
#pragma once

#include "base/problem.h"
#include "content/language/plural.h"

typedef struct {
    const char *text; // NULL if absent
    int line;
} PoText;

typedef struct {
    PoText context, one, many; // msgctxt, msgid and msgid_plural
    PoText forms[PLURAL_MOST_FORMS];
    int form_count;
    bool fuzzy;
} PoEntry;

typedef struct {
    const char *path;
    Problems *problems;
    const char *at;
    int line;
    char *store; // where the entries' texts go; as much room as the file's text is enough
    bool failed; // in this entry
} PoScanner;

// Returns false at the end of the text. A broken entry is reported and passed over.
bool po_next_entry(PoScanner *scanner, PoEntry *entry);

// Reports a slip in an entry that could be read.
void po_report(PoScanner *scanner, int line, const char *cause, const Filler *fillers);
