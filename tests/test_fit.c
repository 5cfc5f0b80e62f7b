// No text is clipped, small or overwritten, no target small and no picture missing, on any page, in
// any language, from 360x640 and 640x360 up, and with text of up to 200 %.
// An argument narrows it to ids that contain it.
#include "app/commands/check/fit.h"
#include "base/text_table.h"
#include "support/check.h"
#include "support/scenes.h"
#include "support/user.h"

#include <stdlib.h>

typedef struct {
    Arena arena;
    TextTable told; // by kind and text
} Findings;

// FIT_SHOTS names a folder for a picture of each flaw.
static void save_shot(const App *app, Cell size) {
    static int count;
    Problem problem;
    char path[300];
    if (getenv("FIT_SHOTS") != NULL && screen_resize(app->screen, size.x, size.y, &problem)) {
        snprintf(path, sizeof path, "%s/flaw-%d.png", getenv("FIT_SHOTS"), ++count);
        screen_show(app->screen, app->ui.draw);
        assert_true(screen_save_png(app->screen, path, &problem));
    }
}

static bool tell_once(const App *app, Misfit misfit, void *data) {
    Findings *findings = data;
    const Flaw flaw = misfit.flaw;
    if (!text_table_find(&findings->told, flaw_words(flaw.kind), flaw.text)) {
        text_table_add(&findings->told, flaw_words(flaw.kind),
                       arena_copy(&findings->arena, flaw.text, strlen(flaw.text)), findings);
        print_error("%s, %s, %s, %d %%, %dx%d: \"%s\" %s\n", app->lab.scene->id, misfit.moment,
                    app->library->languages[app->language].code, app->preferences.text_size,
                    misfit.size.x, misfit.size.y, flaw.text, flaw_words(flaw.kind));
        save_shot(app, misfit.size);
    }
    return false;
}

static void everything_fits(void **state) {
    User *user = user_at(*state);
    Findings findings = {0};
    fit_walk(&user->app, (FitScope){.has_all_sizes = true}, tell_once, &findings);
    const size_t count = findings.told.used;
    text_table_free(&findings.told);
    arena_free(&findings.arena);
    assert_int_equal(count, 0);
    lab_choose_tab(&user->app.lab, TAB_PAGE);
    user_waits(user, 0);
    assert_int_equal(screen_missing_pictures(user->app.screen), 0);
}

int main(int count, char **arguments) {
    return run_for_each_page(everything_fits, count > 1 ? arguments[1] : "");
}
