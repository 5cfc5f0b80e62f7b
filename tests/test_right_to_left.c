// Arabic: what is mirrored and what is not, and that pointers, keys and typing still find their
// way.
#include "support/translator.h"
#include "ui/draw_ops.h"
#include "ui/ui_state.h"

#include <string.h>

static Box mirrored(Box box) {
    return (Box){1280 - box.x1, box.y0, 1280 - box.x0, box.y1};
}

static void goes_to(User *user, const char *page_id) {
    app_go(&user->app, library_find(user->app.library, page_id));
    user_waits(user, 0.5f);
}

static const TextOp *find_text(const User *user, const char *text) {
    const DrawList *list = user->app.ui.draw;
    for (const Op *op = list->ops; op < list->ops + list->op_count; op++) {
        if (op->kind == OP_TEXT && strcmp(op_letters(list, op), text) == 0) {
            return &op->text;
        }
    }
    fail_msg("'%s' is not on the screen", text);
    return NULL;
}

TEST(the_layout_changes_sides_and_the_words_run_leftwards) {
    const Box menu = user_finds(translator_starts(), ID_AT("panel", PANEL_MENU));
    User *user = translator_with("ar");
    assert_near(user_finds(user, ID_AT("panel", PANEL_MENU)).x0, mirrored(menu).x0, 0);
    assert_true(find_text(user, "اسحب")->at.x > find_text(user, "البطل")->at.x);
    assert_true(find_text(user, "اسحب")->at.x < 640);
    user_clicks(user, ID("next"));
    assert_int_equal(user->app.place.page, 1);
}

TEST(the_stage_keeps_its_left_for_pointers_and_keys) {
    User *user = translator_with("ar");
    const Vec2 from = user_world(user)->hero.at;
    assert_true(box_centre(user_finds(user, ID("floor"))).x > 640);
    user_carries_hero(user, vec(from.x - 1, from.y));
    user_waits(user, 1);
    assert_hero_at(user, from.x - 1, from.y);
    user_key(user, SDLK_RIGHT, true);
    user_waits(user, 0.2f);
    assert_true(user_world(user)->hero.at.x > from.x - 0.8f);
}

TEST(time_still_runs_to_the_right) {
    User *user = translator_with("ar");
    lab_play(&user->app.lab);
    user_lets_pass(user, 4);
    const Box line = user_finds(user, ID("timeline"));
    user_clicks_at(user, vec(line.x0 + 2, box_centre(line).y));
    assert_true(user_world(user)->tick < ticks_of(1));
}

TEST(a_slider_grows_to_the_left_by_pointer_and_by_key) {
    User *user = translator_with("ar");
    goes_to(user, "numbers/levels");
    const UiId id = ID_AT("control", 0);
    const Box box = user_finds(user, id);
    user_clicks_at(user, vec(box.x0 + box_width(box) / 4, box.y1 - 8));
    const float level = page_number(user, "level");
    assert_true(level > 12);
    user_tabs_to(user, id);
    user_presses(user, SDLK_LEFT);
    assert_near(page_number(user, "level"), level + 1, 0);
}

TEST(the_caret_goes_the_way_of_the_arrow) {
    User *user = translator_with("ar");
    goes_to(user, "workshop/map");
    builder_types(user, ID("title"), "كهف");
    const Box field = user_finds(user, ID("title"));
    const Typing *typing = &user->app.ui.state->typing;
    user_waits(user, 0.5f);
    assert_true(find_text(user, "كهف")->at.x > box_centre(field).x);
    user_clicks_at(user, vec(field.x1 - 4, box_centre(field).y));
    assert_int_equal(typing->caret, 0);
    user_presses(user, SDLK_LEFT);
    assert_int_equal(typing->caret, strlen("ك"));
    user_presses(user, SDLK_END);
    user_presses(user, SDLK_RIGHT);
    assert_int_equal(typing->caret, strlen("كه"));
}

static float width_of(const User *user, const char *text) {
    return text_width(&user->app.ui, text, plain(40));
}

TEST(arabic_letters_are_joined) {
    const User *user = translator_with("ar");
    assert_true(width_of(user, "ببببب") < 3 * width_of(user, "ب"));
    assert_near(width_of(user, "\u200f."), width_of(user, "."), 0);
}

// A mirror that was left on, or off, would move all that is drawn after it.
TEST(every_page_ends_with_its_controls_on_the_screen) {
    User *user = translator_with("ar");
    Arena arena = {0};
    const Names ids = library_page_ids(user->app.library, &arena);
    for (int i = 0; i < ids.count; i++) {
        app_go(&user->app, library_find(user->app.library, names_at(ids, i)));
        app_describe(&user->app, vec(1280, 720), user->seconds += 1, 0);
        const Areas *areas = &user->app.ui.state->last;
        assert_true(is_plain(user->app.ui.draw->mirror));
        for (const Area *area = areas->items; area < areas->items + areas->count; area++) {
            assert_between(box_centre(area->box).x, 0, 1280);
        }
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TRANSLATING(the_layout_changes_sides_and_the_words_run_leftwards),
        TRANSLATING(the_stage_keeps_its_left_for_pointers_and_keys),
        TRANSLATING(time_still_runs_to_the_right),
        TRANSLATING(a_slider_grows_to_the_left_by_pointer_and_by_key),
        TRANSLATING(the_caret_goes_the_way_of_the_arrow),
        TRANSLATING(arabic_letters_are_joined),
        TRANSLATING(every_page_ends_with_its_controls_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
