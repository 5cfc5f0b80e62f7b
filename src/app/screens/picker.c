// Shown: where a teacher puts a lesson together, and at the foot of the menu.
#include "app/screens/picker.h"

#include "app/keeping.h"
#include "app/opening.h"
#include "app/screens/top_bar.h"
#include "platform/paths.h"

#include <string.h>

#define LESSONS "own-lessons"

enum { MOST_OWN_LESSONS = 999 };

static const TextStyle REMARK = {.size = SIZE_SMALL_SENTENCE, .colour = SOFT_INK};

// A lesson has its title at the top, and a scene in its page. Failing that, the name will do.
static const char *title_of(const File *file, Arena *arena) {
    Reader reader;
    Problem ignored;
    const Node *top = read_document(&reader, file, arena, &ignored);
    const Node *page = node_get(top, "page");
    const char *ending = strrchr(file->name, '.');
    return read_text(&reader, node_get(page ? page : top, "title"),
                     ending ? arena_copy(arena, file->name, (size_t)(ending - file->name))
                            : file->path);
}

static OwnFiles list_lessons(const Storage *storage, Arena *arena) {
    const Storage folder = storage_below(storage, LESSONS);
    const Names names = storage_list(&folder, arena);
    OwnFiles files = {arena_zeroed(arena, sizeof(OwnFile) * (size_t)names.count), 0};
    for (int i = 0; i < names.count; i++) {
        File file;
        if (path_ends_with(names_at(names, i), ".yaml") &&
            storage_read(&folder, names_at(names, i), arena, &file) == STORE_OK) {
            files.all[files.count++] = (OwnFile){title_of(&file, arena), file};
        }
    }
    return files;
}

// Those that could not be saved are on offer too.
static OwnFiles list_creations(const App *app, Arena *arena) {
    Shelved *all = NULL;
    const int count = shelf_list(&app->shelf, arena, &all);
    OwnFiles files = {arena_zeroed(arena, sizeof(OwnFile) * (size_t)(count + 1)), 0};
    const Version *now = app->workshop.editing.creation.now;
    if (now != NULL && shelf_has_work(&app->shelf, now)) {
        const File file = shelf_unsaved_file(now->text, arena);
        files.all[files.count++] = (OwnFile){title_of(&file, arena), file};
    }
    for (int i = 0; i < count; i++) {
        if (!all[i].is_deleted && all[i].file.bytes != NULL) {
            files.all[files.count++] = (OwnFile){title_of(&all[i].file, arena), all[i].file};
        }
    }
    return files;
}

void picker_list_files(App *app) {
    Picker *picker = &app->picker;
    arena_free(&picker->arena);
    picker->lessons = list_lessons(&app->storage, &picker->arena);
    picker->creations = list_creations(app, &picker->arena);
}

void picker_free(Picker *picker) {
    arena_free(&picker->arena);
    arena_free(&picker->draft_arena);
}

void own_lessons_describe(Rows *rows, void *data) {
    App *app = data;
    rows_text(rows, say(&app->words, "Your own lessons"),
              (TextStyle){SIZE_SUBHEADING, SOFT_INK, true, ALIGN_LEFT});
    if (rows_button(rows, ID("make lesson"),
                    (Button){.label = say(&app->words, "Make a lesson"), .icon = "icons/plus"})) {
        app_open_panel(app, PANEL_PICKER);
    }
    for (int i = 0; i < app->picker.lessons.count; i++) {
        const OwnFile *lesson = &app->picker.lessons.all[i];
        if (rows_button(rows, ID_AT("own lesson", i),
                        (Button){.label = lesson->title, .icon = "icons/play"})) {
            app_open_or_tell(app, &lesson->file);
        }
    }
}

static const char *own_copy(Picker *picker, const char *text) {
    return text ? arena_copy(&picker->draft_arena, text, strlen(text)) : NULL;
}

static void add_stop(Picker *picker, const char *title, Stop stop) {
    picker->chosen = picker->stop_count++;
    picker->titles[picker->chosen] = own_copy(picker, title);
    picker->stops[picker->chosen] =
        (Stop){own_copy(picker, stop.page_id), own_copy(picker, stop.scene)};
}

static bool offer(Rows *rows, App *app, UiId id, const char *title) {
    return rows_button(rows, id,
                       (Button){.label = say(&app->words, title),
                                .icon = "icons/plus",
                                .disabled = app->picker.stop_count == MOST_PAGES_IN_A_CHAPTER});
}

static void offer_creations(Rows *rows, App *app) {
    const OwnFiles creations = app->picker.creations;
    if (creations.count > 0) {
        rows_heading(rows, say(&app->words, "Made in the workshop"));
    }
    for (int i = 0; i < creations.count; i++) {
        const OwnFile *creation = &creations.all[i];
        if (!offer(rows, app, ID_AT("offer creation", i), creation->title)) {
            continue;
        }
        Problem problem;
        Scene scene;
        if (scene_read(&creation->file, "", app_scene_context(app), &app->words.sentences, &scene,
                       &problem)) {
            add_stop(&app->picker, creation->title, (Stop){.scene = creation->file.bytes});
        } else {
            notice_post(&app->ui, "open", NOTICE_PROBLEM, problem.text);
        }
    }
}

static void describe_offers(Rows *rows, void *data) {
    App *app = data;
    offer_creations(rows, app);
    int offered = 0;
    for (int i = 0; i < app->library->chapter_count; i++) {
        const Chapter *chapter = &app->library->chapters[i];
        if (chapter->is_tour) {
            continue;
        }
        rows_heading(rows, say_chapter(app, chapter));
        for (int page = 0; page < chapter->page_count; page++) {
            const Scene *scene = chapter->pages[page];
            const char *title = scene->page.title ? scene->page.title : scene->id;
            if (offer(rows, app, ID_AT("offer", offered++), title)) {
                add_stop(&app->picker, title, (Stop){.page_id = scene->id});
            }
        }
    }
}

static void describe_draft(Rows *rows, void *data) {
    App *app = data;
    Picker *picker = &app->picker;
    rows_heading(rows, say(&app->words, "Your lesson"));
    if (picker->stop_count == 0) {
        rows_text(rows, say(&app->words, "Tap pages on the left, in the order you want them."),
                  REMARK);
    }
    for (int i = 0; i < picker->stop_count; i++) {
        const char *label = words_fill(
            &app->words, "{number} · {title}",
            WITH(NUMBER("number", i + 1), TEXT("title", say(&app->words, picker->titles[i]))));
        const Button look = {label, .look = i == picker->chosen ? BUTTON_CHOSEN : BUTTON_PLAIN};
        if (rows_wide_button(rows, ID_AT("stop", i), look)) {
            picker->chosen = i;
        }
    }
}

static void move_chosen(Picker *picker, int by) {
    const int from = picker->chosen;
    const Stop stop = picker->stops[from];
    const char *title = picker->titles[from];
    picker->chosen += by;
    picker->stops[from] = picker->stops[picker->chosen];
    picker->titles[from] = picker->titles[picker->chosen];
    picker->stops[picker->chosen] = stop;
    picker->titles[picker->chosen] = title;
}

static void remove_chosen(Picker *picker) {
    const int place = picker->chosen;
    while (picker->chosen < picker->stop_count - 1) {
        move_chosen(picker, 1);
    }
    picker->stop_count--;
    picker->chosen = max_int(0, min_int(place, picker->stop_count - 1));
}

// Under the first number that is free. `file` is filled in even if it cannot be saved.
static StoreResult save_draft(App *app, File *file) {
    Words *words = &app->words;
    const Storage folder = storage_below(&app->storage, LESSONS);
    StoreResult result = STORE_TAKEN;
    for (int number = 1; result == STORE_TAKEN && number <= MOST_OWN_LESSONS; number++) {
        const char *title = say_with(words, "My lesson {number}", WITH(NUMBER("number", number)));
        const char *name = storage_safe_name(title, ".yaml", &words->sentences);
        const char *text =
            sequence_text(title, app->picker.stops, app->picker.stop_count, &words->sentences);
        *file = (File){name, "", text, strlen(text)};
        result = storage_create(&folder, name, text);
    }
    return result == STORE_OK ? storage_read(&folder, file->name, &words->sentences, file) : result;
}

static void tell_saved(App *app, StoreResult result, const char *path) {
    Words *words = &app->words;
    notice_post(&app->ui, "lesson", result == STORE_OK ? NOTICE_DONE : NOTICE_PROBLEM,
                result == STORE_OK ? say_with(words, "Saved as {file}", WITH(TEXT("file", path)))
                                   : words_join(words, say(words, "The lesson was not saved."), " ",
                                                say_not_stored(words, result)));
}

static void save_and_open(App *app) {
    File file;
    const StoreResult result = save_draft(app, &file);
    tell_saved(app, result, file.path);
    app_open_or_tell(app, &file);
}

static void hand_over(App *app) {
    Arena *arena = &app->words.sentences;
    const char *title = say(&app->words, "Your lesson");
    const char *where = "";
    const StoreResult result = storage_hand_over(
        storage_safe_name(title, ".yaml", arena),
        sequence_text(title, app->picker.stops, app->picker.stop_count, arena), arena, &where);
    tell_saved(app, result, where);
}

static void describe_tools(Rows *rows, void *data) {
    App *app = data;
    Words *words = &app->words;
    Picker *picker = &app->picker;
    const bool is_empty = picker->stop_count == 0;
    if (rows_button(rows, ID("earlier"),
                    (Button){.icon = "icons/up",
                             .hint = say(words, "Move it up"),
                             .disabled = picker->chosen == 0})) {
        move_chosen(picker, -1);
    }
    if (rows_button(rows, ID("later"),
                    (Button){.icon = "icons/down",
                             .hint = say(words, "Move it down"),
                             .disabled = picker->chosen >= picker->stop_count - 1})) {
        move_chosen(picker, 1);
    }
    if (rows_button(rows, ID("take out"),
                    (Button){.icon = "icons/cross",
                             .hint = say(words, "Take it out"),
                             .disabled = is_empty})) {
        remove_chosen(picker);
    }
    if (rows_button(rows, ID("hand over"),
                    (Button){.icon = "icons/download",
                             .hint = say(words, "Download a copy to pass on"),
                             .disabled = is_empty || app->storage.folder[0] == '\0'})) {
        hand_over(app);
    }
    if (rows_button(rows, ID("save lesson"),
                    (Button){say(words, "Save and start"), "icons/play", .look = BUTTON_PRIMARY,
                             .disabled = is_empty})) {
        save_and_open(app);
    }
}

void picker_show(App *app, Box box) {
    Ui *ui = &app->ui;
    const float width = min_float(px(ui, 500), roundf(box_width(box) * 0.49f));
    Box draft = card(ui, box_cut_right(&box, width, px(ui, SIZE_GAP)));
    draft.x1 += px(ui, SIZE_GAP);
    const Box tools = box_cut_bottom(&draft, rows_height(ui, box_width(draft), describe_tools, app),
                                     px(ui, SIZE_GAP));
    rows_show(ui, ID("offers"), box, describe_offers, app);
    rows_show(ui, ID("draft"), draft, describe_draft, app);
    rows_show(ui, ID("draft tools"), box_moved(tools, vec(0, px(ui, SIZE_GAP))), describe_tools,
              app);
}
