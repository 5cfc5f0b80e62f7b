// `monsterlab handout`: the worksheets of all chapters as one HTML file.
// Shown: as the title of the printed worksheets.
#include "app/commands/commands.h"
#include "app/paper/printer.h"
#include "platform/files.h"
#include "platform/screen.h"

#include <stdlib.h>

static const Worksheet *worksheet_for(Worksheets sheets, const Chapter *chapter) {
    const int index = names_find(NAMES_IN(sheets.all, sheets.count), chapter->id);
    return index >= 0 ? &sheets.all[index] : NULL;
}

static void print_chapters(Printer *printer, Worksheets sheets, const char *only) {
    for (int i = 0; i < printer->library->chapter_count; i++) {
        const Chapter *chapter = &printer->library->chapters[i];
        if (only != NULL && !same_name(chapter->id, only)) {
            continue;
        }
        if (printer->has_answers) {
            print_plan(printer, chapter, worksheet_for(sheets, chapter));
        }
        print_worksheet(printer, chapter, worksheet_for(sheets, chapter));
    }
}

static Buffer whole_document(const Printer *printer, const char *language) {
    Buffer html = {0};
    buffer_add_text(&html, "<!DOCTYPE html>\n<html lang=\"");
    html_escaped(&html, language);
    buffer_add_text(&html, "\">\n<head><meta charset=utf-8><link rel=icon href=\"data:,\"><title>");
    html_escaped(&html, say(printer->view.words, "Monster Lab worksheets"));
    buffer_add_text(&html, "</title>\n");
    html_style(&html);
    buffer_print(
        &html,
        "</head>\n<body>\n<svg class=sprites width=0 height=0><defs>\n%s</defs></svg>\n%s</body></html>\n",
        printer->sprites.bytes, printer->body.bytes);
    return html;
}

static Buffer make_handout(const Call *call, Screen *screen, Worksheets sheets, const char *only) {
    const Language *language = &call->library->languages[call->language];
    Ui ui;
    Words words = {.catalogue = library_catalogue(call->library, call->language),
                   .has_robot = call_option(call, "--robot") != NULL};
    Lab lab = {0};
    ui_init(&ui, screen_measure(screen));
    ui.comfort.has_robot = words.has_robot;
    Printer printer = {.library = call->library,
                       .has_answers = call_option(call, "--answers") != NULL,
                       .view = {&ui, &words, &lab}};
    print_chapters(&printer, sheets, only);
    const Buffer html = whole_document(&printer, language->code);
    free(printer.body.bytes);
    free(printer.sprites.bytes);
    text_table_free(&printer.known_sprites);
    arena_free(&printer.arena);
    lab_close(&lab);
    words_forget(&words);
    ui_free(&ui);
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
