#include "base/csv.h"

#include <stdbool.h>
#include <string.h>

// Some spreadsheets trim a cell before they look at it.
static bool looks_like_formula(const char *text) {
    const char first = text[strspn(text, " \n")];
    return first != '\0' && strchr("=+-@\t\r", first) != NULL;
}

void csv_add_text(Buffer *csv, const char *text) {
    buffer_add_text(csv, looks_like_formula(text) ? "\"'" : "\"");
    for (; *text != '\0'; text++) {
        buffer_add(csv, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    }
    buffer_add_text(csv, "\"");
}
