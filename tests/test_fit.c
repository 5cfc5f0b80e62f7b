// No text is clipped and no picture missing, on any page, in any language, from 1024x600 up,
// and with text of up to 200 %.
// An argument narrows it to ids that contain it.
#include "app/commands/check/fit.h"
#include "support/check.h"
#include "support/scenes.h"
#include "support/user.h"

static bool fail_on(const App *app, Misfit misfit, void *unused __attribute__((unused))) {
    fail_msg("%s, %s, %s, %d %%, %dx%d: \"%s\" does not fit", app->lab.scene->id, misfit.moment,
             app->library->languages[app->language].code, app->preferences.text_size, misfit.size.x,
             misfit.size.y, misfit.text);
    return false;
}

static void everything_fits(void **state) {
    User *user = user_at(*state);
    fit_walk(&user->app, fail_on, NULL);
    lab_choose_tab(&user->app.lab, TAB_PAGE);
    user_waits(user, 0);
    assert_int_equal(screen_missing_pictures(user->app.screen), 0);
}

int main(int count, char **arguments) {
    return run_for_each_page(everything_fits, count > 1 ? arguments[1] : "");
}
