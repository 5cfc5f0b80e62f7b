// A page for children of eight shows no decimals and no per cent, outside "More".
// An argument narrows it to ids that contain it.
#include "support/check.h"
#include "support/playing.h"
#include "support/scenes.h"
#include "support/stage_user.h"
#include "views/amounts.h"
#include "views/puzzle/solving.h"

#include <ctype.h>

enum { LOOKS = 60, CONTEXT = 40 };

static void assert_plain(User *user) {
    app_describe(&user->app, vec(1280, 720), user->seconds, 0);
    const char *text = user_screen_text(user);
    for (const char *at = text + 1; *at != '\0'; at++) {
        if (*at == '%' ||
            (*at == '.' && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]))) {
            fail_msg("%s shows \"%.80s\"", user->app.lab.scene->id,
                     at - min_int(CONTEXT, (int)(at - text)));
        }
    }
}

// Also asks "Why not?" about each state, in the pause.
static void assert_plain_when_asked(User *user) {
    Lab *lab = &user->app.lab;
    const bool has_monster = lab_has_stage(lab) && lab_world(lab)->monster_count > 0;
    const int states = has_monster ? brain_of(lab_world(lab), lab_monster(lab))->state_count : 0;
    assert_plain(user);
    lab->is_paused = true;
    for (int state = 0; state < states; state++) {
        lab->inspection = (Inspection){true, state, state};
        assert_plain(user);
    }
    lab->inspection.is_open = lab->is_paused = false;
}

static void has_plain_numbers(void **state) {
    User *user = user_at(*state);
    Lab *lab = &user->app.lab;
    const View view = app_view(&user->app);
    if (!is_before_decimals(&view)) {
        return;
    }
    assert_plain_when_asked(user);
    (lab_is_puzzle(lab) ? solving_show_solution : lab_show_me)(lab);
    for (int look = 0; look < LOOKS && (lab->is_showing || (lab_is_puzzle(lab) && look < 10));
         look++) {
        for (int tick = 0; tick < 43; tick++) {
            lab_advance(lab, TICK_SECONDS);
        }
        assert_plain_when_asked(user);
    }
}

int main(int count, char **arguments) {
    return run_for_each_page(has_plain_numbers, count > 1 ? arguments[1] : "");
}
