// Times whole frames of every page, painted without a GPU, while the page is being dragged.
// An argument narrows it to page ids that contain it.
#include "app/app.h"
#include "app/commands.h"
#include "timing.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES = 300 };

static const Cell SIZES[] = {{1280, 720}, {1920, 1080}, {3840, 2160}};

typedef struct {
    App app;
    double seconds;
} Bench;

static double timed_frame(Bench *bench) {
    const double start = cpu_ms();
    bench->seconds += 1.0 / TICKS_PER_SECOND;
    app_frame(&bench->app, bench->seconds);
    return cpu_ms() - start;
}

static void point(Bench *bench, InputKind kind, Vec2 at) {
    ui_input(&bench->app.ui, &(Input){.kind = kind,
                                      .seconds = bench->seconds,
                                      .at = at,
                                      .is_held = kind != INPUT_RELEASE});
}

// The hero is swept in loops across the stage. A page with no hero plays its solution instead.
static void play(Bench *bench, double *times, int count) {
    App *app = &bench->app;
    Box hero;
    Box floor;
    const bool drags =
        ui_find(&app->ui, ID("hero"), &hero) && ui_find(&app->ui, ID("floor"), &floor);
    if (drags) {
        point(bench, INPUT_PRESS, box_centre(hero));
    }
    for (int i = 0; i < count; i++) {
        const float turns = (float)i / FRAMES;
        if (drags) {
            const Vec2 swing = vec(0.4f * box_width(floor) * wave(turns + 0.25f),
                                   0.35f * box_height(floor) * wave(2 * turns));
            point(bench, INPUT_MOVE, vec_add(box_centre(floor), swing));
        } else if (!app->lab.is_showing) {
            lab_show_me(&app->lab);
        }
        if (app->lab.guess.phase == GUESS_ASKING) {
            lab_guess(&app->lab, app->lab.guess.answer);
            lab_set_paused(&app->lab, false);
        }
        times[i] = timed_frame(bench);
    }
    point(bench, INPUT_RELEASE, vec(0, 0));
}

// A page with a slider for the size of the pack is timed with all 500.
static void fill_pack(Lab *lab) {
    const Term pack = {TERM_SETTING, SETTING_PACK, 0};
    for (int i = 0; i < lab_page(lab)->control_count; i++) {
        if (same_term(lab_page(lab)->controls[i].knob, pack)) {
            lab_set(lab, pack, MOST_MONSTERS);
        }
    }
}

typedef struct {
    double median, slow, turn, language;
} Times;

static Times time_page(Bench *bench, Bookmark place) {
    App *app = &bench->app;
    Times times;
    const double start = cpu_ms();
    app_go(app, place);
    timed_frame(bench);
    times.turn = cpu_ms() - start;
    app_set_language(app, (app->language + 1) % app->library->language_count);
    times.language = timed_frame(bench);

    double frames[FRAMES];
    fill_pack(&app->lab);
    play(bench, frames, FRAMES);
    times.median = percentile(frames, FRAMES, 0.5);
    times.slow = percentile(frames, FRAMES, 0.99);
    return times;
}

static void time_pages(Bench benches[], const Library *library, Names ids, const char *part) {
    printf("%-20s %15s %15s %15s %8s %8s\n", "ms: median, 99 %", "1280x720", "1920x1080",
           "3840x2160", "turn", "language");
    for (int page = 0; page < ids.count; page++) {
        if (strstr(names_at(ids, page), part) == NULL) {
            continue;
        }
        Times times[COUNT_OF(SIZES)];
        printf("%-20s", names_at(ids, page));
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            times[i] = time_page(&benches[i], library_find(library, names_at(ids, page)));
            printf(" %8.1f %6.1f", times[i].median, times[i].slow);
        }
        printf(" %8.1f %8.1f\n", times[1].turn, times[1].language);
    }
}

int main(int count, char **arguments) {
    Library library;
    open_built_in_library(&library);
    static Bench benches[COUNT_OF(SIZES)];
    Screen *screens[COUNT_OF(SIZES)];
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Problem problem;
        screens[i] = screen_open_memory(&library.files, SIZES[i].x, SIZES[i].y, &problem);
        if (screens[i] == NULL) {
            return bad_file(&problem);
        }
        app_init(&benches[i].app, &library, screens[i], 0);
    }
    time_pages(benches, &library, library_page_ids(&library, &library.arena),
               count > 1 ? arguments[1] : "");
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        app_free(&benches[i].app);
        screen_close(screens[i]);
    }
    library_free(&library);
    return EXIT_SUCCESS;
}
