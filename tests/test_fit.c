// No text is clipped and no picture missing, on any page, in any language, from 1024x600 up.
// An argument narrows it to ids that contain it.
#include "support/check.h"
#include "support/scenes.h"
#include "support/user.h"

static const Cell SIZES[] = {{1024, 600}, {1024, 768}, {1280, 720}, {1920, 1080}, {800, 1280}};

// Lays out a frame at any size without painting it, which would take the time.
static void check_frame(App *app, const char *moment) {
    for (int language = 0; language < app->library->language_count; language++) {
        app_set_language(app, language);
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            app_describe(app, vec((float)SIZES[i].x, (float)SIZES[i].y), app->ui.seconds + 1, 0);
            if (app->ui.misfits > 0) {
                fail_msg("%s, %s, %s, %dx%d: \"%s\" does not fit", app->lab.scene->id, moment,
                         app->library->languages[language].code, SIZES[i].x, SIZES[i].y,
                         app->ui.first_misfit);
            }
        }
    }
}

static void check_panels(App *app) {
    for (Panel panel = PANEL_MENU; panel <= PANEL_KEYS; panel++) {
        app->panel = panel;
        check_frame(app, "a panel");
    }
    app->panel = PANEL_NONE;
}

static void check_solution(App *app) {
    lab_show_me(&app->lab);
    for (int tick = 0; app->lab.is_showing && tick < ticks_of(180); tick++) {
        lab_advance(&app->lab, TICK_SECONDS);
        if (tick % 45 == 0) {
            check_frame(app, "during the solution");
        }
    }
    check_frame(app, "after the solution");
}

static void check_tabs(App *app) {
    for (Tab tab = TAB_WHY; tab <= TAB_GUESS; tab++) {
        lab_choose_tab(&app->lab, tab);
        check_frame(app, "a tab");
    }
}

static void everything_fits(void **state) {
    User *user = user_at(*state);
    check_frame(&user->app, "at the start");
    check_panels(&user->app);
    check_solution(&user->app);
    user_waits(user, 0);
    check_tabs(&user->app);
    assert_int_equal(screen_missing_pictures(user->app.screen), 0);
}

int main(int count, char **arguments) {
    return run_for_each_page(everything_fits, count > 1 ? arguments[1] : "");
}
