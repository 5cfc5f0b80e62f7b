#include "app/commands/commands.h"

#include "platform/files.h"

#include <stdlib.h>

const char *call_option(const Call *call, const char *name) {
    for (int i = call->arguments->option_count - 1; i >= 0; i--) {
        if (same_name(call->arguments->options[i].name, name)) {
            return call->arguments->options[i].value;
        }
    }
    return NULL;
}

int call_language(const Call *call) {
    const Names codes = library_languages(call->library);
    const char *asked = call_option(call, "--lang");
    const int language =
        asked ? names_find_language(codes, asked) : max_int(0, files_preferred_language(codes));
    if (language < 0) {
        wrong_call_unknown("language", asked, codes);
    }
    return language;
}

int bad_file(const Problem *problem) {
    fprintf(stderr, "%s\n", problem->text);
    return EXIT_BAD_FILE;
}

const Scene *open_scene_file(Library *library, const char *path, Problem *problem) {
    File file;
    return files_read(path, &library->arena, &file, problem)
               ? library_read_scene(library, &file, &library->arena, problem)
               : NULL;
}

static int print_pages(const Call *call) {
    const Names ids = library_page_ids(call->library, &call->library->arena);
    for (int i = 0; i < ids.count; i++) {
        puts(names_at(ids, i));
    }
    return EXIT_SUCCESS;
}

const Subcommand SUBCOMMAND_PAGES = {"pages",     "", "list the page ids in lesson order",
                                     print_pages, 0,  0};
