// Shown: in the message area, above what is wrong with a file.
#include "app/opening.h"

#include "app/making.h"
#include "base/strings.h"
#include "platform/files.h"

#include <string.h>

Spot spot_in(const Chapter *chapter, int page, const char *page_id) {
    if (chapter == NULL) {
        return (Spot){0};
    }
    page = min_int(page, chapter->page_count - 1);
    for (int i = 0; i < chapter->page_count && !same_name(chapter->pages[page]->id, page_id); i++) {
        page = same_name(chapter->pages[i]->id, page_id) ? i : page;
    }
    return (Spot){{chapter, page}, chapter->pages[page]};
}

Spot read_spot(Library *library, const File *file, int page, Problem *problem) {
    const File own = file_copy(file, &library->arena);
    return sequence_is_in(&own) ? spot_in(sequence_read(library, &own, problem), page, "")
                                : (Spot){.scene = library_read_scene(library, &own, problem)};
}

void watch_hold_file(Watch *watch, const File *file) {
    Arena arena = {0};
    watch->file = file_copy(file, &arena);
    arena_free(&watch->arena);
    watch->arena = arena;
}

// The library's own arena is never freed, and files are opened all day.
static Spot read_spot_into(Arena *arena, Library *library, const File *file, Problem *problem) {
    const Arena lasting = library->arena;
    library->arena = *arena;
    const Spot spot = read_spot(library, file, 0, problem);
    *arena = library->arena;
    library->arena = lasting;
    return spot;
}

static bool open_file(App *app, const File *file, Problem *problem) {
    Watch *watch = &app->watch;
    Arena arena = {0};
    const Spot spot = read_spot_into(&arena, app->library, file, problem);
    if (spot.scene != NULL) {
        app_open_scene(app, spot.scene);
        app->place = spot.place;
        watch_hold_file(watch, file);
        notice_withdraw(&app->ui, "open");
        // This frame may have drawn from the file before, so only the one before that goes.
        const Arena oldest = watch->scenes[1];
        watch->scenes[1] = watch->scenes[0];
        watch->scenes[0] = arena;
        arena = oldest;
    }
    arena_free(&arena);
    return spot.scene != NULL;
}

void app_tell_unopened(App *app, const Problem *problem) {
    const char *lead = say(&app->words, "This file could not be opened.");
    notice_post(&app->ui, "open", NOTICE_PROBLEM,
                words_join(&app->words, lead, "\n", problem->text));
}

void app_open_or_tell(App *app, const File *file) {
    Problem problem;
    if (!open_file(app, file, &problem)) {
        app_tell_unopened(app, &problem);
    }
}

void app_open_dropped(App *app, const char *path) {
    Arena arena = {0};
    File file;
    Problem problem;
    if (!files_read(path, &arena, &file, &problem)) {
        app_tell_unopened(app, &problem);
    } else if (workshop_of(&app->lab) != NULL && !sequence_is_in(&file)) {
        making_open(app, &file, false);
    } else {
        app_open_or_tell(app, &file);
    }
    arena_free(&arena);
}
