// Prints the English of a lessons folder as PO entries, for `make po`.
#include "app/commands/commands.h"
#include "content/formats/examples.h"
#include "content/formats/puzzle.h"
#include "content/formats/worksheet.h"
#include "content/predict/deal.h"

#include <stdlib.h>

static void print_quoted(const char *text) {
    putchar('"');
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\' || *text == '\n') {
            putchar('\\');
        }
        putchar(*text == '\n' ? 'n' : *text);
    }
    puts("\"");
}

int main(int count, char **given) {
    if (count != 2) {
        fputs("usage: lesson-strings FOLDER\n", stderr);
        return EXIT_WRONG_CALL;
    }
    Library library;
    Problem problem;
    const bool is_read = open_library(given[1], &library, &problem);
    Problems problems = {.stream = stderr};
    if (is_read) {
        worksheets_read(&library, &problems);
        examples_check(&library, &problems);
        predictions_check(&library, &problems);
        puzzles_check(&library, &problems);
    } else {
        problems_take(&problems, &problem);
    }
    for (int i = 0; is_read && i < library.phrases.count; i++) {
        const Phrase *phrase = &library.phrases.all[i];
        printf("#. Shown: %s, %s.\n#: %s\nmsgid ", phrase->owner, phrase->role, phrase->file);
        print_quoted(phrase->english);
        puts("msgstr \"\"\n");
    }
    library_free(&library);
    return problems.count == 0 ? EXIT_SUCCESS : EXIT_BAD_FILE;
}
