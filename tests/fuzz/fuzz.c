#include "fuzz.h"

#include "base/strings.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

File fuzz_file(const char *path, const uint8_t *bytes, size_t size, Arena *arena) {
    return (File){path, path, arena_copy(arena, (const char *)bytes, size), size};
}

void fuzz_refute(const char *fault) {
    if (fault != NULL) {
        fprintf(stderr, "fault: %s\n", fault);
        abort();
    }
}

// It goes to a terminal or onto the screen, as one line that names the file.
void fuzz_check_refusal(const File *file, const Problem *problem) {
    const char *text = problem->text;
    const bool is_clear = starts_with(text, file->path) && utf8_length(text) == strlen(text) &&
                          strpbrk(text, "\n\r\x1b") == NULL;
    fuzz_refute(is_clear ? NULL : text);
}
