// A child who taps, drags and presses at random breaks nothing, and can still rewind.
// An argument narrows it to ids that contain it.
#include "sim/snapshot.h"
#include "support/check.h"
#include "support/stage_user.h"
#include "ui/ui_state.h"

enum { WHIMS = 50 };

static const SDL_Keycode KEYS[] = {SDLK_TAB,   SDLK_RETURN, SDLK_SPACE, SDLK_LEFT,
                                   SDLK_RIGHT, SDLK_UP,     SDLK_DOWN,  SDLK_HOME,
                                   SDLK_END,   SDLK_ESCAPE, SDLK_s};

// Below the top bar, so that the page stays open.
static Vec2 random_target(const User *user, Random *random) {
    const Areas *areas = &user->app.ui.state->last;
    const Box box = areas->items[random_below(random, areas->count)].box;
    const float x = random_between(random, box.x0, box.x1);
    return vec(x, max_float(70, random_between(random, box.y0, box.y1)));
}

static void follow_whim(User *user, Random *random) {
    const Vec2 at = random_target(user, random);
    const int kind = random_below(random, 5);
    if (kind == 0) {
        user_presses(user, KEYS[random_below(random, COUNT_OF(KEYS))]);
    } else if (kind == 1) {
        user_mouse(user, GOES_DOWN, at);
        user_mouse(user, MOVES, random_target(user, random));
        user_mouse(user, GOES_UP, random_target(user, random));
    } else {
        user_taps_at(user, kind, at);
    }
    user->seconds += 0.1;
}

static void survives_a_child(void **state) {
    User *user = user_at(*state);
    user_resize(user, 1024, 600);
    Random random = random_seeded(1, (uint32_t)strlen(*state));
    for (int i = 0; i < WHIMS; i++) {
        follow_whim(user, &random);
    }
    History *history = user->app.lab.history;
    const int32_t tick = history_world(history)->tick;
    const uint64_t hash = world_hash(history_world(history));
    history_seek(history, 0);
    history_seek(history, tick);
    assert_int_equal(world_hash(history_world(history)), hash);
}

int main(int count, char **arguments) {
    return run_for_each_page(survives_a_child, count > 1 ? arguments[1] : "");
}
