#include "app/commands.h"

#include "app/json.h"
#include "platform/files.h"
#include "sim/levels.h"
#include "views/instruments.h"

#include <stdlib.h>

const char *call_option(const Call *call, const char *name) {
    for (int i = call->arguments->option_count - 1; i >= 0; i--) {
        if (same_name(call->arguments->options[i].name, name)) {
            return call->arguments->options[i].value;
        }
    }
    return NULL;
}

int bad_file(const Problem *problem) {
    fprintf(stderr, "%s\n", problem->text);
    return EXIT_BAD_FILE;
}

bool open_library(const char *folder, Library *library, Problem *problem) {
    *library = (Library){0};
    return files_gather(folder, &library->arena, &library->files, problem) &&
           library_read(library, instrument_names(), problem);
}

const Scene *open_scene_file(Library *library, const char *path, Problem *problem) {
    File file;
    return files_read(path, &library->arena, &file, problem)
               ? library_read_scene(library, &file, problem)
               : NULL;
}

static int print_pages(const Call *call) {
    const Names ids = library_page_ids(call->library, &call->library->arena);
    for (int i = 0; i < ids.count; i++) {
        puts(names_at(ids, i));
    }
    return EXIT_SUCCESS;
}

static int print_stats(const Call *call) {
    const Bestiary *bestiary = &call->library->bestiary;
    const int index = names_find(bestiary_kinds(bestiary), call->words[0]);
    if (index < 0) {
        return wrong_call_unknown("kind", call->words[0], bestiary_kinds(bestiary));
    }
    const char *asked = call_option(call, "--level");
    double level = 1;
    if (asked != NULL && (!parse_number(asked, &level) || level < 1 || level > MOST_LEVEL ||
                          level != floor(level))) {
        return wrong_call("--level must be a whole number from 1 to %d, not '%s'", MOST_LEVEL,
                          asked);
    }
    const Kind *kind = &bestiary->kinds[index];
    const Profile profile = level_profile(&kind->profile, &bestiary->settings, (int)level);
    fputs("{\"kind\":", stdout);
    json_print_text(kind->name);
    printf(",\"level\":%d", (int)level);
    for (int i = 0; i < FIELD_COUNT; i++) {
        printf(",\"%s\":%.12g", PROFILE_FIELDS[i].key, profile.of[i]);
    }
    puts("}");
    return EXIT_SUCCESS;
}

const Subcommand SUBCOMMAND_PAGES = {"pages",     "", "list the page ids in lesson order",
                                     print_pages, 0,  0};
const Subcommand SUBCOMMAND_STATS = {
    "stats", "KIND [--level N]", "print a monster's profile as JSON", print_stats, 1, 1};
