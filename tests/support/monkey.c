// The monkey's frames, and what is checked after them.
#define _XOPEN_SOURCE 700 // NOLINT: the name is POSIX's own
#include "monkey.h"

#include "app/autosave.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "check.h"
#include "folder.h"
#include "invariants.h"
#include "ui/draw_ops.h"
#include "ui/typing.h"
#include "ui/ui_state.h"
#include "windows.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

// One frame in so many.
enum { PAINTED = 200, LOOKED_OVER = 16, REWOUND = 200 };
enum { MOST_FRAMES_ASTRAY = 25, HANG_SECONDS = 10, MOST_QUEUED = 200 };

static bool is_painting;
static double now;

// The linker puts the `monkey_` functions between the program and the real ones.
void real_show(Screen *screen, const DrawList *list) __asm__("__real_screen_show");
void monkey_show(Screen *screen, const DrawList *list) __asm__("__wrap_screen_show");
bool real_next_input(Screen *screen, Input *input) __asm__("__real_screen_next_input");
bool monkey_next_input(Screen *screen, Input *input) __asm__("__wrap_screen_next_input");
int monkey_sync(int handle) __asm__("__wrap_fsync");

// Under the sanitizers, painting costs as much as a hundred frames without it.
void monkey_show(Screen *screen, const DrawList *list) {
    if (is_painting) {
        real_show(screen, list);
    }
}

// The real clock would decide what counts as a double tap, and a seed would not repeat.
bool monkey_next_input(Screen *screen, Input *input) {
    const bool has_input = real_next_input(screen, input);
    input->seconds = now;
    return has_input;
}

// The workshop saves each edit, and a soak would spend its time waiting for the disk.
int monkey_sync(int handle) {
    (void)handle;
    return 0;
}

static void report_hang(int signal_number) {
    static const char MESSAGE[] = "a frame hangs\n";
    (void)signal_number;
    (void)!write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1);
    abort();
}

// In CPU time, so that a busy machine raises no false alarm. 0 is for ever.
static void allow_seconds(int seconds) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL);
}

static void refute(const Monkey *monkey, const char *fault, const char *detail) {
    if (fault != NULL) {
        fail_msg("after %ld events, on %s: %s %s", monkey->counts.events,
                 monkey->user->app.lab.scene->id, fault, detail);
    }
}

static void look_over(const Monkey *monkey) {
    const App *app = &monkey->user->app;
    const DrawList *list = app->ui.draw;
    for (const Op *op = list->ops; op < list->ops + list->op_count; op++) {
        const char *letters = op->kind >= OP_TEXT ? op_letters(list, op) : "";
        char path[200];
        if (op->kind == OP_PICTURE) {
            snprintf(path, sizeof path, "sprites/%s.svg", letters);
            refute(monkey, file_find(&app->library->files, path) ? NULL : "there is no", path);
        }
        refute(monkey, utf8_length(letters) == strlen(letters) ? NULL : "not UTF-8:", letters);
    }
}

static bool one_in(Monkey *monkey, int frames) {
    return random_below(&monkey->random, frames) == 0;
}

static void check(Monkey *monkey) {
    const App *app = &monkey->user->app;
    const World *world = lab_world(&app->lab);
    refute(monkey, world_fault(world), "");
    refute(monkey, screen_missing_pictures(app->screen) > 0 ? "a picture is missing" : NULL, "");
    if (one_in(monkey, LOOKED_OVER)) {
        look_over(monkey);
    }
    if (one_in(monkey, REWOUND)) {
        const int32_t back_to = random_below(&monkey->random, world->tick);
        refute(monkey, rewind_fault(app->lab.history, back_to), "");
    }
}

static void count_frame(MonkeyCounts *counts, const App *app, bool paints) {
    counts->frames++;
    counts->paints += paints;
    counts->in_gallery += app_panel(app) == PANEL_GALLERY;
    counts->typing += ui_is_typing(&app->ui);
    counts->recording += app->lab.recorder != NULL;
    counts->after_undo += app->lab.editing != NULL && app->lab.editing->creation.redo.count > 0;
}

static void run_frame(Monkey *monkey, double seconds, bool paints) {
    User *user = monkey->user;
    allow_seconds(HANG_SECONDS);
    user->seconds = now += seconds;
    is_painting = paints;
    user->is_moving = app_frame(&user->app, now);
    is_painting = false;
    count_frame(&monkey->counts, &user->app, paints);
    check(monkey);
    promises_note(&monkey->promises, user == monkey->windows[1], &user->app);
}

static void lead_home(Monkey *monkey) {
    App *app = &monkey->user->app;
    const bool is_on_page =
        app->place.chapter == monkey->home.chapter && app->place.page == monkey->home.page;
    const bool is_home = is_on_page && app_panel(app) == PANEL_NONE;
    monkey->frames_astray = is_home ? 0 : monkey->frames_astray + 1;
    // These two are no page's, and it takes many steps to get to the bottom of them.
    const bool is_deep = app_panel(app) == PANEL_GALLERY || app_panel(app) == PANEL_PICKER;
    const int patience = is_deep ? 8 * MOST_FRAMES_ASTRAY : MOST_FRAMES_ASTRAY;
    if (monkey->frames_astray <= patience || !one_in(monkey, patience)) {
        return;
    }
    if (is_on_page) {
        app_open_panel(app, PANEL_NONE);
    } else {
        app_go(app, monkey->home);
    }
}

Monkey monkey_begin(const char *page_id, uint32_t seed) {
    char folder[STORAGE_LONGEST_PATH];
    folder_enter();
    assert_non_null(getcwd(folder, sizeof folder));
    setenv("HOME", folder, true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    signal(SIGPROF, report_hang);
    User *user = user_at(page_id);
    autosave_start(&user->app, storage_in("saved"));
    user_resize(user, 1024, 600);
    now = user->seconds;
    const uint32_t stream = (uint32_t)storage_version(page_id);
    return (Monkey){.user = user,
                    .windows = {user},
                    .random = random_seeded(seed, stream),
                    .home = user->app.place};
}

void monkey_play(Monkey *monkey, long events) {
    for (const long end = monkey->counts.events + events; monkey->counts.events < end;) {
        lead_home(monkey);
        if (monkey->user->app.ui.state->queued < MOST_QUEUED) {
            monkey_follow_whim(monkey);
        }
        const double seconds = random_between(&monkey->random, 0.01f, 0.12f);
        run_frame(monkey, seconds, one_in(monkey, PAINTED));
    }
}

void monkey_rest(Monkey *monkey, double seconds) {
    for (const double end = now + seconds; now < end;) {
        run_frame(monkey, 0.1, one_in(monkey, PAINTED));
    }
}

// Whatever was shown as saved can be opened again, and the last change is among it.
static void check_saved(Monkey *monkey) {
    for (int i = 0; i < COUNT_OF(monkey->windows) && monkey->windows[i] != NULL; i++) {
        App *app = &monkey->windows[i]->app;
        autosave_now(app);
        promises_note(&monkey->promises, i, app);
        refute(monkey, works_has_unsaved(&app->works) ? "a work is not saved" : NULL, "");
    }
    // A look may write a lesson that the window before had written too.
    autosave_now(&monkey->windows[0]->app);
    const App *app = &monkey->user->app;
    refute(monkey, promises_check(&monkey->promises, &app->recall.storage, app->library), "");
}

void monkey_reload(Monkey *monkey) {
    check_saved(monkey);
    promises_outlive(&monkey->promises, monkey->user == monkey->windows[1]);
    user_reloads(monkey->user);
    now = monkey->user->seconds;
    monkey->counts.reloads++;
}

void monkey_change_window(Monkey *monkey) {
    static User second;
    user_sends(monkey->user,
               (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    run_frame(monkey, 0.1, false);
    if (monkey->windows[1] == NULL) {
        window_opens_beside(&second, monkey->user);
        monkey->windows[1] = &second;
    }
    monkey->user = monkey->windows[monkey->user == monkey->windows[0]];
    run_frame(monkey, 0.1, false);
    monkey->counts.window_changes++;
}

void monkey_end(Monkey *monkey) {
    run_frame(monkey, 0, true);
    check_saved(monkey);
    refute(monkey, rewind_fault(monkey->user->app.lab.history, 0), "");
    allow_seconds(0);
    if (monkey->windows[1] != NULL) {
        window_closes(monkey->windows[1]);
    }
    free(monkey->promises.all);
    user_leaves();
    folder_leave();
}
