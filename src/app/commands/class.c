// `class`: the table of handed-in work.
#include "app/class/report.h"
#include "app/commands/commands.h"
#include "platform/files.h"

#include <limits.h>
#include <stdlib.h>

// Returns how many files there are. A folder stands for all that are below it.
static int add_path(Classroom *room, const char *path) {
    if (!files_is_folder(path)) {
        classroom_add_path(room, path);
        return 1;
    }
    Arena arena = {0};
    Finds finds = {0};
    Problem problem;
    if (!files_below(path, &arena, &finds, &problem)) {
        bad_file(&problem);
    } else if (finds.count == 0) {
        fprintf(stderr, "%s: this folder is empty\n", path);
    }
    for (int i = 0; i < finds.count; i++) {
        classroom_add_path(room, finds.all[i].path);
    }
    arena_free(&arena);
    return finds.count;
}

static int print_class(const Call *call, Classroom *room) {
    while (classroom_step(room)) {
    }
    for (int i = 0; i < room->problem_count; i++) {
        bad_file(&room->problems[i]);
    }
    if (room->pupil_count == 0) {
        return EXIT_BAD_FILE;
    }
    Words words = {.catalogue = library_catalogue(call->library, call->language)};
    Buffer text = {0};
    if (call_option(call, "--csv") != NULL) {
        report_as_csv(&words, room, CSV_FOR_SCRIPT, &text);
    } else {
        report_as_text(&words, room, &text);
    }
    fputs(text.bytes, stdout);
    free(text.bytes);
    words_forget(&words);
    return EXIT_SUCCESS;
}

static int run_class(const Call *call) {
    Classroom *room = classroom_new(call->library);
    int files = 0;
    for (int i = 0; i < call->word_count; i++) {
        files += add_path(room, call->words[i]);
    }
    if (files > MOST_PUPILS) {
        fprintf(stderr, "monsterlab: these are %d files, and the limit for a class is %d\n", files,
                MOST_PUPILS);
    }
    const int status = files > MOST_PUPILS ? EXIT_BAD_FILE : print_class(call, room);
    classroom_free(room);
    return status;
}

const Subcommand SUBCOMMAND_CLASS = {
    "class",
    "PATH... [--csv]",
    "print the table of handed-in work, with each puzzle judged again",
    run_class,
    1,
    INT_MAX};
