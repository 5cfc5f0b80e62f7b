// Every page can be used by finger and by keyboard, and sleeps while it is paused.
// An argument narrows it to ids that contain it.
#include "support/check.h"
#include "support/stage_user.h"
#include "ui/ui_state.h"

enum { MOST_TABS = 200 };

// The keyboard has another way to these: arrows for the hero, on a stage or in the meadow, Page
// Up and Page Down for dots, and the slider for its swatches. A lone monster needs no choosing, and
// takes the focus once it can be moved.
static bool needs_no_tab(const Area *area) {
    return (area->flags & AREA_BACKDROP) != 0 ||
           names_find(NAMES("hero", "meadow", "dot", "swatches", "monster"), area->id.name) >= 0;
}

static void check_sizes(const User *user) {
    const Areas *areas = &user->app.ui.state->last;
    for (const Area *area = areas->items; area < areas->items + areas->count; area++) {
        if (min_float(box_width(area->box), box_height(area->box)) < LEAST_TARGET - 0.5f) {
            fail_msg("'%s' %d is only %.0f by %.0f pixels", area->id.name, area->id.index,
                     box_width(area->box), box_height(area->box));
        }
    }
}

// As a disabled button does.
static bool ignores_a_click(User *user, UiId id) {
    const Lab *lab = &user->app.lab;
    const Lab before = *lab;
    const Toy toy = lab_world(lab)->toy;
    user_clicks(user, id);
    bool is_same = lab->scene == before.scene && lab->acted_at == before.acted_at &&
                   lab->tab == before.tab && app_panel(&user->app) == PANEL_NONE;
    for (int i = 0; toy_kind(&toy)->tick == NULL && i < TOY_BYTES; i++) {
        is_same = is_same && toy.state[i] == lab_world(lab)->toy.state[i];
    }
    return is_same;
}

static void check_tab_order(User *user) {
    const UiState *state = user->app.ui.state;
    UiId visited[MOST_TABS];
    const int count = min_int(state->last.count, MOST_TABS);
    for (int i = 0; i < count; i++) {
        user_key(user, SDLK_TAB, true);
        user_sends(user, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = {.sym = SDLK_TAB}}});
        visited[i] = state->keys.focus;
    }
    for (int index = 0; index < state->last.count; index++) {
        const Area area = state->last.items[index];
        bool is_reached = needs_no_tab(&area);
        for (int i = 0; i < count; i++) {
            is_reached = is_reached || same_id(visited[i], area.id);
        }
        if (!is_reached && (area.flags != 0 || !ignores_a_click(user, area.id))) {
            fail_msg("Tab never reaches '%s' %d", area.id.name, area.id.index);
        }
    }
}

static void check_sleep(User *user) {
    for (int i = 0; i < ticks_of(5) && user->is_moving; i++) {
        user_waits(user, 0);
    }
    assert_false(user->is_moving);
}

static void suits_every_hand(void **state) {
    User *user = user_at(*state);
    user_resize(user, 1024, 600);
    if (lab_has_stage(&user->app.lab)) {
        user_presses(user, SDLK_SPACE);
    } else {
        lab_set_paused(&user->app.lab, true); // as --paused does
    }
    check_sleep(user);
    check_sizes(user);
    check_tab_order(user);
}

int main(int count, char **arguments) {
    return run_for_each_page(suits_every_hand, count > 1 ? arguments[1] : "");
}
