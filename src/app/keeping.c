// Shown: in the message area, when saving fails.
#include "app/keeping.h"

enum { MOST_TRIES = 8 };

typedef struct {
    const char *star;
    const Preferences *preferences;
    bool clears_stars;
} Change;

static void give_up(App *app, const char *cause) {
    app->is_keeping = false;
    notice_post(
        &app->ui, "keeping", NOTICE_PROBLEM,
        words_join(&app->words,
                   say(&app->words, "Stars and settings last only until you close the window."),
                   "\n", cause));
}

// Returns the version of the file, for `storage_update`.
static uint64_t load(App *app) {
    Remembered fresh = remembered_nothing();
    File file = {0};
    Problem problem;
    const StoreResult result = storage_read(&app->storage, REMEMBERED_FILE, &fresh.arena, &file);
    const uint64_t version = result == STORE_OK ? storage_version(file.bytes) : 0;
    if (result != STORE_OK && result != STORE_MISSING) {
        give_up(app, words_join(&app->words, file.path ? file.path : REMEMBERED_FILE, ": ",
                                say(&app->words, "This file cannot be read.")));
    } else if (result == STORE_OK && !remembered_read(&file, &fresh, &problem)) {
        give_up(app, problem.text);
    }
    remembered_free(app->is_keeping ? &app->remembered : &fresh);
    app->remembered = app->is_keeping ? fresh : app->remembered;
    return version;
}

void keeping_refresh(App *app) {
    if (app->is_keeping) {
        load(app);
    }
}

void keeping_start(App *app, Storage storage) {
    app->storage = storage;
    app->shelf.folder = storage_below(&storage, CREATIONS_FOLDER);
    app->is_keeping = storage.folder[0] != '\0';
    keeping_refresh(app);
    app->preferences = app->remembered.preferences;
}

static void apply(Remembered *remembered, Change change) {
    if (change.star != NULL) {
        remembered_add_star(remembered, change.star);
    }
    if (change.preferences != NULL) {
        remembered->preferences = *change.preferences;
    }
    if (change.clears_stars) {
        remembered->star_count = 0;
    }
}

static void keep(App *app, Change change) {
    StoreResult result = STORE_CHANGED;
    for (int tries = 0; result == STORE_CHANGED && tries < MOST_TRIES; tries++) {
        const uint64_t version = app->is_keeping ? load(app) : 0;
        apply(&app->remembered, change);
        if (!app->is_keeping) {
            return;
        }
        result = storage_update(&app->storage, REMEMBERED_FILE,
                                remembered_text(&app->remembered, &app->remembered.arena), version);
    }
    if (result != STORE_OK) {
        give_up(app, say_not_stored(&app->words, result));
    }
}

void keep_star(App *app, const char *page_id) {
    keep(app, (Change){.star = page_id});
}

void keep_preferences(App *app) {
    keep(app, (Change){.preferences = &app->preferences});
}

void keep_no_stars(App *app) {
    keep(app, (Change){.clears_stars = true});
}
