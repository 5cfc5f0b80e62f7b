// A double click, or a tap that a whiteboard doubles, is one action. Taps that are meant all count.
#include "support/builder.h"
#include "support/check.h"
#include "ui/typing.h"

// Seconds between the halves: a whiteboard's echo, a quick hand and a slow one.
static const float GAPS[] = {0.02f, 0.12f, 0.3f};

static void double_clicks(User *user, UiId id, float gap) {
    user_double_clicks_at(user, box_centre(user_finds(user, id)), gap);
}

TEST(a_double_click_on_a_card_paints_no_wall) {
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        User *user = builder_in(NULL);
        user_clicks(user, ID("gallery"));
        double_clicks(user, ID("new creation"), GAPS[i]);
        assert_true(user_sees(user, ID("floor")));
        assert_int_equal(workshop_of(&user->app.lab)->editing.creation.undo.count, 0);
    }
}

TEST(a_double_click_on_play_it_does_not_play_the_solution) {
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        User *user = builder_in(NULL);
        builder_pastes(user, "map: |\n  .....\n  .....\n  .....\nhero: {at: [0.5, 1.5]}\n"
                             "things:\n- {kind: door, at: [4.5, 1.5]}\n"
                             "challenge:\n  text: Go\n  goals:\n  - {label: Door, when: at_door}\n"
                             "solution:\n- head_for: [4.5, 1.5]\n- wait: 3\n");
        const Vec2 at = box_centre(user_finds(user, ID("play it")));
        user_double_clicks_at(user, at, GAPS[i]);
        assert_null(workshop_of(&user->app.lab));
        assert_false(user_world(user)->progress.was_shown);
        user_clicks(user, ID("challenge"));
        assert_true(user_world(user)->progress.was_shown);
    }
}

TEST(a_doubled_tap_leaves_a_text_field_open) {
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        User *user = builder_in(NULL);
        double_clicks(user, ID("title"), GAPS[i]);
        assert_true(ui_is_typing(&user->app.ui));
    }
}

TEST(a_double_click_picks_a_goal_and_does_not_drop_it_again) {
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        User *user = builder_in(NULL);
        builder_goes_to(user, SIDE_CHALLENGE);
        double_clicks(user, ID_AT("goal", 0), GAPS[i]);
        assert_int_equal(user_world(user)->challenge.goal_count, 1);
    }
}

TEST(a_double_click_places_a_monster_and_only_a_later_one_turns_it) {
    User *user = builder_in(NULL);
    user_presses(user, SDLK_SPACE);
    user_clicks(user, ID_AT("palette", 1));
    user_clicks(user, ID_AT("kind", 1));
    const Vec2 spot = user_finds_cell(user, vec(6.5f, 1.5f));
    user_double_clicks_at(user, spot, GAPS[1]);
    assert_int_equal(user_world(user)->monster_count, 2);
    assert_near(user_world(user)->monsters[1].home_facing, 0, 0);
    user_waits(user, 0.5f);
    user_double_clicks_at(user, spot, GAPS[1]);
    assert_near(user_world(user)->monsters[1].home_facing, 90, 0);
}

TEST(a_press_that_was_made_before_its_screen_appeared_is_dropped) {
    User *user = builder_in(NULL);
    const Vec2 floor = user_finds_cell(user, vec(6.5f, 1.5f));
    user_clicks(user, ID("gallery"));
    const Vec2 spots[] = {box_centre(user_finds(user, ID("new creation"))), floor};
    for (int i = 0; i < 2 * COUNT_OF(spots); i++) {
        user_sends(user,
                   (SDL_Event){.button = {.type = i % 2 ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = round_int(spots[i / 2].x),
                                          .y = round_int(spots[i / 2].y)}});
    }
    user_waits(user, 0.2f);
    assert_int_equal(builder_tile(user, 6, 1), TILE_FLOOR);
}

TEST(quick_taps_on_one_control_all_count) {
    User *user = builder_in(NULL);
    const int width = user_world(user)->map.width;
    user_clicks(user, ID_AT("palette", 3));
    double_clicks(user, ID_AT("width", 1), GAPS[1]);
    assert_int_equal(user_world(user)->map.width, width + 2);
    double_clicks(user, ID("undo"), GAPS[1]);
    assert_int_equal(user_world(user)->map.width, width);

    user = user_at("senses/playground");
    const Bookmark first = user->app.place;
    double_clicks(user, ID("next"), GAPS[1]);
    const Bookmark third =
        library_turn(user->app.library, library_turn(user->app.library, first, 1), 1);
    assert_ptr_equal(user->app.lab.scene, chapter_page(third.chapter, third.page));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_click_on_a_card_paints_no_wall),
        cmocka_unit_test(a_double_click_on_play_it_does_not_play_the_solution),
        cmocka_unit_test(a_doubled_tap_leaves_a_text_field_open),
        cmocka_unit_test(a_double_click_picks_a_goal_and_does_not_drop_it_again),
        cmocka_unit_test(a_double_click_places_a_monster_and_only_a_later_one_turns_it),
        cmocka_unit_test(a_press_that_was_made_before_its_screen_appeared_is_dropped),
        cmocka_unit_test(quick_taps_on_one_control_all_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
