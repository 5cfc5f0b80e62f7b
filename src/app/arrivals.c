// Files that are dropped or picked together.
// Shown: in the message area.
#include "app/arrivals.h"

#include "app/opening.h"
#include "platform/files.h"

static void add_file(Arrivals *arrivals, const char *path) {
    if (arrivals->count < MOST_ARRIVALS) {
        arrivals->paths[arrivals->count++] = path;
    } else {
        arrivals->are_too_many = true;
    }
}

void arrivals_add(App *app, Arrivals *arrivals, const char *path) {
    Finds finds;
    Problem problem;
    if (!files_is_folder(path)) {
        add_file(arrivals, path);
    } else if (!files_below(path, &arrivals->arena, &finds, &problem)) {
        app_tell_unopened(app, &problem);
    } else if (finds.count == 0) {
        notice_post(&app->ui, "open", NOTICE_ADVICE, say(&app->words, "This folder is empty."));
    } else {
        for (int i = 0; i < finds.count; i++) {
            add_file(arrivals, finds.all[i].path);
        }
    }
}

// A good file must not wipe out what was said about a broken one before it.
static void open_each(App *app, const Arrivals *arrivals) {
    const char *trouble = NULL;
    for (int i = 0; i < arrivals->count; i++) {
        notice_withdraw(&app->ui, "open");
        app_bring_in_path(app, arrivals->paths[i]);
        const char *said = notice_about(&app->ui, "open");
        trouble = trouble == NULL && said != NULL ? words_join(&app->words, said, "", "") : trouble;
    }
    if (trouble != NULL) {
        notice_post(&app->ui, "open", NOTICE_PROBLEM, trouble);
    }
}

void arrivals_deliver(App *app, Arrivals *arrivals) {
    if (arrivals->are_too_many) {
        notice_post(&app->ui, "open", NOTICE_PROBLEM,
                    say_counted(&app->words,
                                "Nothing was opened. Give at most {count} file at once.",
                                "Nothing was opened. Give at most {count} files at once.",
                                MOST_ARRIVALS, NULL));
    } else if (arrivals->count > 0) {
        open_each(app, arrivals);
    }
    arena_free(&arrivals->arena);
    *arrivals = (Arrivals){0};
}
