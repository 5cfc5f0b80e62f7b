// The shy monster's pages, played with real input.
#include "sim/wild/creature.h"
#include "sim/wild/ladder.h"
#include "sim/wild/props.h"
#include "support/check.h"
#include "support/stage_user.h"

static void clicks_cell(User *user, Vec2 cell) {
    user_clicks_at(user, user_finds_cell(user, cell));
}

static void waits_to_win(User *user, int seconds) {
    for (int i = 0; i < seconds && !user_has_won(user); i++) {
        user_lets_pass(user, 1);
    }
    assert_true(user_has_won(user));
}

TEST(planning_and_a_moved_lamp_send_it_over_the_far_bridge) {
    User *user = user_at("shy/dark");
    user_lets_pass(user, 5);
    assert_true(user_reads(user, "circles"));
    user_clicks(user, ID_AT("control", 0));
    user_lets_pass(user, 30);
    assert_false(user_has_won(user));
    assert_true(wildling_of(user_world(user), user_world(user)->monsters)->meals > 0);
    user_carries(user, vec(11.5f, 6.5f), vec(10.5f, 2.5f));
    waits_to_win(user, 30);
}

TEST(the_arrow_keys_move_a_lamp_over_the_river) {
    User *user = user_at("shy/dark");
    user_tabs_to(user, ID_AT("lamp", 1));
    user_presses(user, SDLK_LEFT);
    user_presses(user, SDLK_LEFT);
    assert_int_equal(map_tile(&user_world(user)->map, (Cell){8, 6}), TILE_LAMP);
    assert_int_equal(user_world(user)->wild.lamp_count, 2);
}

TEST(two_taps_set_bait_and_basket) {
    User *user = user_at("shy/bait");
    user_taps_at(user, 0, user_finds_cell(user, vec(8.5f, 4.5f)));
    user_waits(user, 0.1f);
    clicks_cell(user, vec(8.5f, 4.5f));
    assert_non_null(prop_at(user_world(user), (Cell){8, 4}, PROP_BASKET));
    assert_int_equal(user->app.lab.tool, NO_TOOL);
    waits_to_win(user, 40);
}

TEST(a_meal_in_the_rain_takes_another_order_of_rungs) {
    enum { HUNGER = 7 };
    User *user = user_at("shy/bodies");
    user_clicks(user, ID_AT("choice", 0));
    user_clicks(user, ID_AT("choice", 1));
    user_lets_pass(user, 30);
    assert_false(user_has_won(user));
    user_clicks(user, ID_AT("rung", HUNGER));
    assert_true(user_reads(user, "Something else comes first."));
    user_clicks(user, ID("rung up"));
    user_clicks(user, ID("rung up"));
    assert_int_equal(ladder_of(user_world(user)->brains).rungs[4], HUNGER);
    waits_to_win(user, 30);
}

TEST(the_spider_beside_it_meets_the_same_moves_also_after_a_rewind) {
    User *user = user_at("shy/seen");
    Lab *lab = &user->app.lab;
    for (int run = 0; run < 2; run++) {
        user_carries_hero(user, vec(9.2f, 4.5f - (float)run));
        user_waits(user, 0.9f);
        const World *twin = lab_world(lab->insets[0]);
        assert_near(vec_distance(twin->hero.at, user_world(user)->hero.at), 0, 0.01);
        assert_true(twin->monsters[0].has_seen && !is_wild(twin, twin->monsters));
        assert_string_equal(user_state(user), "hide");
        lab_seek(lab, 0);
        user_waits(user, 0);
        assert_false(twin->monsters[0].has_seen);
        lab_set_paused(lab, false);
    }
}

TEST(why_guess_and_what_if_work_on_it) {
    User *user = user_at("shy/needs");
    user_clicks(user, ID_AT("tab", TAB_GUESS));
    user_lets_pass(user, 4);
    user_clicks(user, ID_AT("guess", user->app.lab.guess.answer));
    assert_true(user_reads(user, "It is hungry."));
    user_clicks(user, ID("go on"));
    user_clicks(user, ID_AT("tab", TAB_WHY));
    user_lets_pass(user, 3);
    assert_true(user_reads(user, "It knows where there is food."));
    user_clicks(user, ID_AT("tab", TAB_WHAT_IF));
    user_clicks(user, ID_AT("what if setting", SETTING_HUNGER_RATE));
    const Box slider = user_finds(user, ID("what if value"));
    user_clicks_at(user, vec(slider.x1 - 20, slider.y1 - 15));
    assert_int_equal(user->app.lab.comparison.difference.kind, DIFFERENCE_STATE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planning_and_a_moved_lamp_send_it_over_the_far_bridge),
        cmocka_unit_test(the_arrow_keys_move_a_lamp_over_the_river),
        cmocka_unit_test(two_taps_set_bait_and_basket),
        cmocka_unit_test(a_meal_in_the_rain_takes_another_order_of_rungs),
        cmocka_unit_test(the_spider_beside_it_meets_the_same_moves_also_after_a_rewind),
        cmocka_unit_test(why_guess_and_what_if_work_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
