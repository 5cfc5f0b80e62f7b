// Splits the text of a `.po` file into its entries.
#pragma once

#include "base/problem.h"
#include "content/plural.h"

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
    Problem *problem;
    const char *at;
    int line;
    char *store; // where the entries' texts go; as much room as the file's text is enough
    bool failed;
} PoScanner;

// Returns false at the end of the text, and after a problem.
bool po_next_entry(PoScanner *scanner, PoEntry *entry);

// Keeps the first problem, and returns false.
PRINTF_LIKE(3, 4) bool po_fail(PoScanner *scanner, int line, const char *format, ...);
