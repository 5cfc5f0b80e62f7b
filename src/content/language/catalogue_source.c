// Finds the way back from a text on the screen to its entry.
#include "content/language/catalogue.h"

#include "base/numbers.h"
#include "base/strings.h"

#include <string.h>

// A shorter text than this was not cut off.
enum { SHORTEST_CUT_TEXT = 100 };

// Twice the bytes of `pattern` that are in `shown`, and one more if they end together. 0 if
// `shown` did not come from it.
static int likeness(const char *pattern, const char *shown) {
    const bool may_be_cut = strlen(shown) >= SHORTEST_CUT_TEXT;
    int same = 0;
    bool is_in_value = false;
    while (*pattern != '\0' && *shown != '\0') {
        const size_t skipped = *pattern == '{' ? placeholder_length(pattern) : 0;
        const size_t run = 1 + strcspn(pattern + 1, "{");
        const size_t length = may_be_cut && strlen(shown) < run ? strlen(shown) : run;
        if (skipped > 0) {
            pattern += skipped;
            is_in_value = true;
        } else if (strncmp(pattern, shown, length) == 0) {
            same += (int)length;
            pattern += length;
            shown += length;
            is_in_value = false;
        } else if (is_in_value) {
            shown++;
        } else {
            return 0;
        }
    }
    if (*pattern != '\0') {
        return may_be_cut ? 2 * same : 0;
    }
    const bool ends_together = *shown == '\0' || is_in_value;
    return same > 0 && (ends_together || strchr(" \n", *shown)) ? 2 * same + ends_together : 0;
}

static int likeness_of_entry(const CatalogueEntry *entry, const char *shown) {
    if (entry->form_count == 0) {
        return max_int(likeness(entry->one, shown), entry->many ? likeness(entry->many, shown) : 0);
    }
    int best = 0;
    for (int i = 0; i < entry->form_count; i++) {
        best = max_int(best, likeness(entry->forms[i], shown));
    }
    return best;
}

const CatalogueEntry *catalogue_source_of(const Catalogue *catalogue, const char *shown) {
    const CatalogueEntry *best = NULL;
    int best_likeness = 0;
    const CatalogueEntry *entry = NULL;
    for (int i = 0; (entry = catalogue_entry(catalogue, i)) != NULL; i++) {
        const int found = likeness_of_entry(entry, shown);
        if (found > best_likeness) {
            best = entry;
            best_likeness = found;
        }
    }
    return best;
}
