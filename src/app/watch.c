// Shown: in the message area, above what is wrong with a file.
#include "app/watch.h"

#include "app/loading.h"
#include "app/opening.h"
#include "base/strings.h"
#include "platform/files.h"
#include "sim/snapshot.h"

#include <stdlib.h>
#include <string.h>

static const double SECONDS_BETWEEN_LOOKS = 0.5;

typedef struct Edition {
    Library library;
    struct Edition *older;
} Edition;

static void free_editions(Edition *edition) {
    while (edition != NULL) {
        Edition *older = edition->older;
        library_free(&edition->library);
        free(edition);
        edition = older;
    }
}

void watch_free(Watch *watch) {
    free_editions(watch->own);
    arena_free(&watch->scenes[0]);
    arena_free(&watch->scenes[1]);
    arena_free(&watch->arena);
}

void watch_report(App *app, const Problem *problem) {
    if (problem->text[0] == '\0') {
        notice_withdraw(&app->ui, "reload");
        return;
    }
    const char *lead =
        say(&app->words, "This file has a mistake, so you still see the last good text.");
    notice_post(&app->ui, "reload", NOTICE_PROBLEM,
                words_join(&app->words, lead, "\n", problem->text));
}

static bool shows_outside_file(const App *app) {
    const Chapter *chapter = app->place.chapter;
    return app->watch.file.bytes != NULL && (chapter == NULL || chapter->id[0] == '\0');
}

static Spot find_spot(const App *app, Library *library, const File *outside, Problem *problem) {
    if (shows_outside_file(app)) {
        return read_spot(library, outside, app->place.page, problem);
    }
    const char *id = app->place.chapter ? app->place.chapter->id : "";
    const int index = names_find(NAMES_IN(library->chapters, library->chapter_count), id);
    return spot_in(&library->chapters[max_int(index, 0)], app->place.page, app->lab.scene->id);
}

static bool is_same_command(const Command *a, const Command *b) {
    return a->tick == b->tick && a->kind == b->kind && a->index == b->index && a->at.x == b->at.x &&
           a->at.y == b->at.y && same_term(a->term, b->term) && a->value == b->value;
}

static uint64_t starting_hash(const Scene *scene) {
    World *world = world_restored(scene->snapshot);
    const uint64_t hash = world_hash(world);
    free(world);
    return hash;
}

static bool runs_alike(const Scene *a, const Scene *b) {
    bool is_alike = a->script.count == b->script.count && a->solution.count == b->solution.count &&
                    a->page.view == b->page.view && a->page.tools == b->page.tools &&
                    starting_hash(a) == starting_hash(b);
    for (int i = 0; is_alike && i < a->script.count; i++) {
        is_alike = is_same_command(&a->script.commands[i], &b->script.commands[i]);
    }
    return is_alike;
}

static void switch_to(App *app, Edition *edition, Spot spot) {
    const bool runs_on = app->lab.editing == NULL && runs_alike(app->lab.scene, spot.scene);
    const bool was_paused = app->lab.is_paused;
    const char *code = app->library->languages[app->language].code;
    const int language = names_find(library_languages(&edition->library), code);
    app->library = &edition->library;
    app_set_language(app, max_int(language, 0));
    app->place = spot.place;
    gallery_forget(&app->gallery);
    if (runs_on) {
        app->lab.scene = spot.scene;
        app->lab.look = spot.scene->look;
        lab_close_insets(&app->lab);
    } else {
        ui_let_go(&app->ui, false);
        app_run_scene(app, spot.scene);
        lab_set_paused(&app->lab, was_paused);
    }
    // A run goes on reading the script that it began with.
    if (runs_on && spot.scene->script.count > 0) {
        edition->older = app->watch.own;
    } else {
        free_editions(app->watch.own);
    }
    app->watch.own = edition;
}

// `saved` is the open file from outside as it is now.
static void reload(App *app, const File *saved) {
    Edition *edition = memory_zeroed(sizeof *edition);
    Problem problem;
    Spot spot = {0};
    if (open_library_forgivingly(app->watch.folder, &app->library->files, false, &edition->library,
                                 &problem)) {
        spot = find_spot(app, &edition->library, saved, &problem);
    }
    if (spot.scene != NULL && workshop_reread(&app->workshop, &edition->library, &problem)) {
        if (shows_outside_file(app)) {
            watch_hold_file(&app->watch, saved);
        }
        switch_to(app, edition, spot);
    } else {
        free_editions(edition);
    }
    watch_report(app, &problem);
}

void watch_start(App *app, const char *folder) {
    app->watch.is_on = true;
    app->watch.folder = folder;
    app->watch.stamp = files_stamp(folder);
}

static void look(App *app) {
    Watch *watch = &app->watch;
    Arena arena = {0};
    File saved = watch->file;
    Problem ignored;
    // Going by the ending leaves a pipe alone, which can be read only once.
    if (shows_outside_file(app) && has_ending(saved.path, ".yaml") &&
        !files_read(watch->file.path, &arena, &saved, &ignored)) {
        saved = watch->file;
    }
    const bool is_edited = saved.bytes != NULL && strcmp(saved.bytes, watch->file.bytes) != 0;
    const uint64_t stamp = files_stamp(watch->folder);
    const uint64_t edit = is_edited ? storage_version(saved.bytes) : 0;
    if (stamp != watch->stamp || edit != watch->refused_edit) {
        reload(app, &saved);
        watch->stamp = stamp;
        watch->refused_edit = is_edited && strcmp(saved.bytes, watch->file.bytes) != 0 ? edit : 0;
    }
    arena_free(&arena);
}

void watch_look(App *app, double seconds) {
    Watch *watch = &app->watch;
    if (!watch->is_on) {
        return;
    }
    if (seconds >= watch->due) {
        look(app);
        watch->due = seconds + SECONDS_BETWEEN_LOOKS;
    }
    screen_wake_within(app->screen, watch->due - seconds);
}
