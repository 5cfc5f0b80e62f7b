// Any bytes as a .po file. Whatever is kept of it is also said.
#include "base/numbers.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "content/language/words.h"
#include "fuzz.h"

#include <string.h>

enum { MOST_SAID = 8 };

static void check_said(const char *text) {
    fuzz_refute(utf8_length(text) == strlen(text) ? NULL : "a sentence is not UTF-8");
}

static void say_some(const Catalogue *catalogue) {
    static const int COUNTS[] = {0, 1, 2, 11, 1000001};
    Words words = {.catalogue = catalogue};
    for (int i = 0; i < MOST_SAID && catalogue_entry(catalogue, i) != NULL; i++) {
        const CatalogueEntry *entry = catalogue_entry(catalogue, i);
        words.has_robot = i % 2 == 1;
        const char *said = say_with(&words, entry->one, WITH(NUMBER("count", 2.5)));
        check_said(said);
        catalogue_source_of(catalogue, said);
        for (int n = 0; entry->many != NULL && n < COUNT_OF(COUNTS); n++) {
            check_said(say_counted(&words, entry->one, entry->many, COUNTS[n], NULL));
        }
    }
    words_forget(&words);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    const File file = fuzz_file("xx.po", bytes, size, &arena);
    Problem problem;
    Catalogue *read = catalogue_read(&file, &problem);
    Problems problems = {0};
    Catalogue *examined = catalogue_examine(&file, &problems);
    if (read == NULL) {
        fuzz_check_refusal(&file, &problem);
        fuzz_refute(problems.count > 0 ? NULL : "`check` passes a file that cannot be loaded");
    }
    if (problems.count > 0) {
        fuzz_check_refusal(&file, &problems.first);
    }
    say_some(read ? read : examined);
    catalogue_free(read);
    catalogue_free(examined);
    arena_free(&arena);
    return 0;
}
