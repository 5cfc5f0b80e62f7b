// Times whole frames in the Python editor, with a brain of the most rules: a keystroke that leaves
// the text good, one that leaves a mistake, and none.
#include "app/commands/commands.h"
#include "app/frame.h"
#include "app/opening.h"
#include "timing.h"
#include "views/code/forms.h"

#include <stdlib.h>

enum { ROUNDS = 31 };

static void frame(App *app) {
    app_frame(app, app->ui.seconds + 1.0 / TICKS_PER_SECOND);
}

static void send(App *app, Input input) {
    input.seconds = app->ui.seconds;
    ui_input(&app->ui, &input);
    frame(app);
}

static double median_ms(App *app, const char *letter) {
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        const double start = cpu_ms();
        send(app, (Input){.kind = INPUT_TEXT, .text = letter});
        times[i] = cpu_ms() - start;
    }
    return percentile(times, ROUNDS, 0.5);
}

static void time_page(App *app, const char *page, const char *from, const char *to) {
    Buffer text = {0};
    buffer_add_text(&text, "def decide(state, me):\n");
    for (int i = 0; i < MOST_RULES; i++) {
        buffer_print(
            &text,
            "    if state == \"%s\" and me.hears_hero and not me.done:\n        return \"%s\"\n",
            i % 2 == 0 ? from : to, i % 2 == 0 ? to : from);
    }
    buffer_add_text(&text, "    return state\n# ");
    app_go(app, library_find(app->library, page));
    frame(app);
    forms_of(&app->lab)->form = FORM_PYTHON;
    frame(app);
    ui_focus(&app->ui, ID("python"));
    send(app, (Input){.kind = INPUT_KEY_DOWN, .key = KEY_DELETE}); // so that the focus counts
    send(app, (Input){.kind = INPUT_KEY_DOWN, .key = KEY_ENTER});
    send(app, (Input){.kind = INPUT_SHORTCUT, .key = 'a'});
    send(app, (Input){.kind = INPUT_PASTE, .text = text.bytes});
    const double good = median_ms(app, "a");
    const int rules = brain_of(lab_world(&app->lab), lab_monster(&app->lab))->rule_count;
    send(app, (Input){.kind = INPUT_KEY_DOWN, .key = KEY_ENTER});
    const double faulty = median_ms(app, "a");
    printf("%-15s %3d rules: a key %.1f ms, with a mistake %.1f ms, no key %.1f ms\n", page, rules,
           good, faulty, median_ms(app, ""));
    free(text.bytes);
}

int main(void) {
    static App app;
    Problem problem;
    Library library;
    open_built_in_library(&library);
    Screen *screen = screen_open_memory(&library.files, 1280, 720, &problem);
    if (screen == NULL) {
        return bad_file(&problem);
    }
    app_init(&app, &library, screen, 0);
    time_page(&app, "workshop/brain", "idle", "walk");
    time_page(&app, "code/write", "freeze", "dance");
    app_free(&app);
    screen_close(screen);
    library_free(&library);
    return EXIT_SUCCESS;
}
