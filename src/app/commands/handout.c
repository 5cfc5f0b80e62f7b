// `monsterlab handout`: the worksheets of all chapters as one HTML file.
// Shown: as the title of the printed worksheets.
#include "app/commands/commands.h"
#include "app/paper/paper.h"
#include "platform/files.h"
#include "platform/screen.h"

#include <stdlib.h>

static const Worksheet *worksheet_for(Worksheets sheets, const Chapter *chapter) {
    const int index = names_find(NAMES_IN(sheets.all, sheets.count), chapter->id);
    return index >= 0 ? &sheets.all[index] : NULL;
}

typedef struct {
    Worksheets sheets;
    const char *only;
    bool has_answers;
} Job;

static void print_chapters(Printer *printer, const void *data) {
    const Job *job = data;
    printer->has_answers = job->has_answers;
    for (int i = 0; i < printer->library->chapter_count; i++) {
        const Chapter *chapter = &printer->library->chapters[i];
        if (job->only != NULL && !same_name(chapter->id, job->only)) {
            continue;
        }
        if (printer->has_answers) {
            print_plan(printer, chapter, worksheet_for(job->sheets, chapter));
        }
        print_worksheet(printer, chapter, worksheet_for(job->sheets, chapter));
    }
}

static Buffer make_handout(const Call *call, Screen *screen, Worksheets sheets, const char *only) {
    const Press press = {call->library, screen_measure(screen), call->language,
                         .has_robot = call_option(call, "--robot") != NULL};
    Words words = {.catalogue = library_catalogue(call->library, call->language)};
    const Job job = {sheets, only, call_option(call, "--answers") != NULL};
    const Buffer html =
        paper_make(press, say(&words, "Monster Lab worksheets"), print_chapters, &job);
    words_forget(&words);
    return html;
}

static int save_handout(const Call *call) {
    Library *library = call->library;
    const Names chapters = NAMES_IN(library->chapters, library->chapter_count);
    const char *asked = call_option(call, "--chapter");
    if (asked != NULL && names_find(chapters, asked) < 0) {
        return wrong_call_unknown("chapter", asked, chapters);
    }
    Problems problems = {.stream = stderr};
    const Worksheets sheets = worksheets_read(library, &problems);
    if (problems.count > 0) {
        return EXIT_BAD_FILE;
    }
    Problem problem;
    Screen *screen = screen_open_memory(&library->files, 1, 1, &problem); // it measures text
    if (screen == NULL) {
        return bad_file(&problem);
    }
    const Buffer html = make_handout(call, screen, sheets, asked);
    const bool is_saved = files_write(call->words[0], html.bytes, (size_t)html.length, &problem);
    free(html.bytes);
    screen_close(screen);
    return is_saved ? EXIT_SUCCESS : bad_file(&problem);
}

const Subcommand SUBCOMMAND_HANDOUT = {
    "handout",
    "OUT.html [--answers] [--chapter ID] [--robot]",
    "save printable worksheets; --answers gives the key and a plan for each class",
    save_handout,
    1,
    1};
