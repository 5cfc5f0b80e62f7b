// Shown: in the message area, and above the workshop's stage.
#include "app/making.h"

#include "app/keeping.h"
#include "app/opening.h"
#include "ui/typing.h"

#include <stdlib.h>
#include <string.h>

static const double SECONDS_BETWEEN_SAVES = 1; // during one long drag
static const double SECONDS_BETWEEN_TRIES = 3;

static const Version *open_version(const App *app) {
    return app->workshop.editing.creation.now;
}

static File file_of(const char *text) {
    return (File){"creation", "creation", text, strlen(text)};
}

static void save(App *app) {
    app->saved_at = app->ui.seconds;
    if (!shelf_has_work(&app->shelf, open_version(app))) {
        app->shelf.trouble = storage_check(&app->shelf.folder);
    } else if (shelf_save(&app->shelf, open_version(app))) {
        notice_post(&app->ui, "saving", NOTICE_PROBLEM,
                    say(&app->words, "Another window has changed this creation, so yours is now a "
                                     "copy. Both are in the gallery."));
    }
    shelf_save_held(&app->shelf);
}

void making_put_away(App *app) {
    const Version *now = open_version(app);
    if (now != NULL && shelf_has_work(&app->shelf, now)) {
        save(app);
    }
    if (now != NULL && shelf_has_work(&app->shelf, now)) {
        shelf_hold(&app->shelf, now->text);
        shelf_begin(&app->shelf, now, NULL);
    }
}

bool making_stops_closing(const App *app) {
    const Version *now = open_version(app);
    return now != NULL && app->shelf.trouble != STORE_OK && app->warned_of != now->number &&
           shelf_has_unsaved(&app->shelf, now);
}

void making_warn_of_closing(App *app) {
    if (app->forbids_quitting || !making_stops_closing(app)) {
        return;
    }
    app->warned_of = open_version(app)->number;
    app->is_blank = false;
    if (app->panel != PANEL_GALLERY) {
        app_open_panel(app, PANEL_GALLERY);
    }
    notice_post(&app->ui, "saving", NOTICE_PROBLEM,
                say(&app->words, "Not everything is saved! Download what you want to keep. If you "
                                 "close the window again, it is gone."));
}

// `file` is the creation's own, or NULL.
static void take_up(App *app, const char *text, const File *file) {
    Problem none;
    const File given = file_of(text);
    making_put_away(app);
    workshop_open(&app->workshop, &given, app->library, &none);
    shelf_begin(&app->shelf, open_version(app), file);
}

// The map page's own scene is what a new creation begins with.
static const Scene *starter(const App *app) {
    const Bookmark place = library_find(app->library, "workshop/map");
    return place.chapter ? place.chapter->pages[place.page] : NULL;
}

static void take_up_new(App *app, const Scene *scene) {
    Arena arena = {0};
    Node *top = tree_copy(&arena, scene->tree);
    Node *page = tree_set(&arena, top, "page", tree_empty(&arena, NODE_MAP));
    tree_set_text(&arena, page, "title", say(&app->words, "My world"));
    tree_append(tree_ensure(&arena, page, "tools", NODE_LIST), tree_text(&arena, "sword"));
    tree_set_text(&arena, page, "drag", "run");
    char *text = tree_to_yaml(top);
    take_up(app, text, NULL);
    free(text);
    arena_free(&arena);
}

void making_enter(App *app, const Scene *page) {
    if (open_version(app) == NULL) {
        take_up_new(app, starter(app) ? starter(app) : page);
    }
    if (workshop_of(&app->lab) == NULL) {
        app->shelf.trouble = storage_check(&app->shelf.folder);
    }
    workshop_enter(&app->workshop, &app->lab, page);
}

// Back to the side that was left. A toy has no map to look at, so it opens where it can be seen.
static void go_to_workshop(App *app) {
    const Scene *left = app->workshop.editing.host;
    const bool has_stage = open_version(app)->scene.page.view == THE_STAGE;
    const char *first = has_stage ? "workshop/map" : "workshop/challenge";
    app_go(app, library_find(app->library, left ? left->id : first));
}

static bool can_open(App *app, const File *file, Scene *scene, Arena *arena) {
    Problem problem;
    if (starter(app) == NULL) {
        return false;
    }
    if (!scene_read(file, "", app_scene_context(app), arena, scene, &problem)) {
        app_tell_unopened(app, &problem);
        return false;
    }
    notice_withdraw(&app->ui, "open");
    return true;
}

bool making_open(App *app, const File *file, bool may_overwrite) {
    Arena arena = {0};
    Scene scene;
    const bool is_sound = can_open(app, file, &scene, &arena);
    if (is_sound) {
        Node top = *scene.tree;
        if (tree_get(&top, "map") == NULL) {
            tree_set_text(&arena, &top, "map", node_get(starter(app)->tree, "map")->text);
        }
        char *text = tree_to_yaml(&top);
        // Writing would drop the comments and layout of a typed file, so that one stays as it is.
        take_up(app, text, may_overwrite && strcmp(text, file->bytes) == 0 ? file : NULL);
        free(text);
        go_to_workshop(app);
    }
    arena_free(&arena);
    return is_sound;
}

void making_start_new(App *app) {
    if (starter(app) != NULL) {
        take_up_new(app, starter(app));
        go_to_workshop(app);
    }
}

void making_start_from_page(App *app) {
    char *text = tree_to_yaml(app->lab.scene->tree);
    if (open_version(app) != NULL && strcmp(text, open_version(app)->text) == 0) {
        go_to_workshop(app);
    } else {
        // A creation that is being played is changed in its own file, and not as a copy.
        Arena arena = {0};
        const File *own = app->place.chapter ? NULL : shelf_find(&app->shelf, text, &arena);
        const File file = file_of(text);
        making_open(app, own ? own : &file, own != NULL);
        arena_free(&arena);
    }
    free(text);
}

void making_play(App *app, const char *text) {
    const File file = file_of(text);
    app_open_or_tell(app, &file);
}

void making_copy(App *app) {
    share_copy(app_sharer(app), open_version(app)->text);
}

void making_download(App *app) {
    const char *title = open_version(app)->scene.page.title;
    share_download(app_sharer(app), title ? title : "creation", open_version(app)->text);
}

static void keep_saving(App *app) {
    Shelf *shelf = &app->shelf;
    const Version *now = open_version(app);
    const bool is_busy = ui_is_in_gesture(&app->ui);
    const double pause = shelf->trouble != STORE_OK ? SECONDS_BETWEEN_TRIES
                         : is_busy                  ? SECONDS_BETWEEN_SAVES
                                                    : 0;
    const bool has_work = shelf->held_count > 0 || shelf_has_work(shelf, now);
    if (has_work && app->ui.seconds >= app->saved_at + pause) {
        save(app);
    }
    if (has_work && shelf->trouble != STORE_OFF) {
        screen_wake_within(app->screen, app->saved_at + pause - app->ui.seconds);
    }
    if (!is_busy && shelf->trouble == STORE_OK) {
        shelf_rename(shelf, now);
    }
}

static void take_pasted(App *app) {
    const char *text = ui_pasted(&app->ui);
    if (text == NULL || (workshop_of(&app->lab) == NULL && app->panel != PANEL_GALLERY)) {
        return;
    }
    const File file = {"", say(&app->words, "pasted text"), text, strlen(text)};
    if (making_open(app, &file, false)) {
        app->shelf.settled = 0; // it has no file anywhere yet
    }
}

void making_frame(App *app) {
    Workshop *workshop = &app->workshop;
    Words *words = &app->words;
    take_pasted(app);
    if (open_version(app) == NULL) {
        return;
    }
    keep_saving(app);
    const Wish wish = workshop->wish;
    workshop->wish = WISH_NONE;
    if (wish == WISH_GALLERY) {
        app_open_panel(app, PANEL_GALLERY);
    } else if (wish == WISH_PLAY) {
        making_play(app, open_version(app)->text);
    } else if (workshop_of(&app->lab) != NULL && ui_shortcut(&app->ui, 'c')) {
        making_copy(app);
    }
    workshop->warning =
        app->shelf.trouble == STORE_OK
            ? NULL
            : words_join(words, say_not_stored(words, app->shelf.trouble), " ",
                         say(words, "To keep your work, copy or download it in the gallery."));
}
