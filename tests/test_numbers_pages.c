// The chapter on numbers and levels, played with real input.
#include "sim/vocabulary.h"
#include "support/check.h"
#include "support/playing.h"
#include "support/stage_user.h"

enum { AGGRO, HEARING, CHASE_SPEED = 4, WANDER_SPEED, DAMAGE }; // the sliders of numbers/profile
enum { LEVEL, SWORD, SHARE = SWORD };

static void drag_chart_to(User *user, int level) {
    const Box chart = user_finds(user, ID("chart"));
    Vec2 at = vec(chart.x0 + 1, box_centre(chart).y);
    user_mouse(user, GOES_DOWN, at);
    while (setting(user_world(user), SETTING_LEVEL) < (float)level && at.x < chart.x1) {
        at.x += 20;
        user_mouse(user, MOVES, at);
    }
    user_mouse(user, GOES_UP, at);
    assert_int_equal(setting(user_world(user), SETTING_LEVEL), level);
}

static void step_up_to_spider(User *user, float distance) {
    user_carries_hero(user, vec_add(user_world(user)->monsters[0].at, vec(distance, 0)));
}

TEST(three_changes_make_the_spider_harmless) {
    User *user = user_at("numbers/profile");
    user_slides(user, WANDER_SPEED, 0);
    user_slides(user, AGGRO, 0);
    user_slides(user, HEARING, 0);
    step_up_to_spider(user, 0.8f);
    user_lets_pass(user, 2.5f);
    assert_true(goal_is_met(user_world(user), 0));

    step_up_to_spider(user, 2);
    user_slides(user, CHASE_SPEED, 0);
    user_slides(user, HEARING, 4);
    user_lets_pass(user, 5);
    assert_true(goal_is_met(user_world(user), 1));
    assert_false(user_has_won(user));

    user_slides(user, DAMAGE, 0);
    step_up_to_spider(user, 0.6f);
    user_lets_pass(user, 2);
    assert_true(user_has_won(user));
    assert_int_equal(user_world(user)->hero.health, 100);
}

TEST(a_strolling_spider_stays_near_enough_to_stand_beside) {
    User *user = user_at("numbers/profile");
    user_slides(user, AGGRO, 0);
    user_slides(user, HEARING, 0);
    for (int second = 0; second < 20; second++) {
        assert_between(vec_length(vec_sub(user_world(user)->monsters[0].at, vec(5.5f, 4.5f))), 0,
                       0.4);
        user_lets_pass(user, 1);
    }
    step_up_to_spider(user, 1);
    user_lets_pass(user, 2.5f);
    assert_true(goal_is_met(user_world(user), 0));
}

TEST(a_blind_spider_still_hears_and_bites) {
    User *user = user_at("numbers/profile");
    user_slides(user, WANDER_SPEED, 0);
    user_slides(user, AGGRO, 0);
    step_up_to_spider(user, 0.8f);
    user_lets_pass(user, 30);
    assert_int_equal(user_world(user)->hero.health, 0);
    for (int goal = 0; goal < user_world(user)->challenge.goal_count; goal++) {
        assert_false(goal_is_met(user_world(user), goal));
    }
}

TEST(a_new_round_keeps_the_numbers) {
    User *user = user_at("numbers/profile");
    user_slides(user, DAMAGE, 50);
    step_up_to_spider(user, 0.8f);
    user_lets_pass(user, 2);
    assert_int_equal(user_world(user)->hero.health, 50);
    user_touches(user, ID("to places"));
    assert_int_equal(user_world(user)->hero.health, 100);
    assert_int_equal(stat(user_world(user), user_world(user)->monsters, FIELD_DAMAGE), 50);
}

// Every other level is tried first, for long enough to win if it could.
static void only_this_level_wins(const char *page, int answer) {
    User *user = user_at(page);
    assert_int_equal(page_number(user, "answer"), answer);
    user_slides(user, LEVEL, 1);
    user_tabs_to(user, ID("chart"));
    for (int level = 1; level <= MOST_LEVEL; level++) {
        assert_int_equal(setting(user_world(user), SETTING_LEVEL), level);
        user_lets_pass(user, level == answer ? 0.3f : 3);
        user_presses(user, SDLK_RIGHT);
    }
    assert_false(user_has_won(user));
    drag_chart_to(user, answer);
    user_lets_pass(user, 3);
    assert_true(user_has_won(user));
}

TEST(level_14_is_the_first_over_100) {
    only_this_level_wins("numbers/levels", 14);
}

TEST(level_13_is_the_first_over_double) {
    only_this_level_wins("numbers/growth", 13);
}

TEST(the_sum_is_worked_with_the_monsters_own_numbers) {
    User *user = user_at("numbers/levels");
    user_slides(user, LEVEL, 11);
    assert_true(user_reads(user, "5.44"));
    assert_true(user_reads(user, "54.4"));
    assert_true(user_reads(user, "86.4"));
    assert_int_equal(page_number(user, "added"), 86);
    assert_int_equal(user_world(user)->monsters[0].health, 86);
}

TEST(the_curves_follow_the_share) {
    User *user = user_at("numbers/growth");
    user_slides(user, LEVEL, 3);
    user_slides(user, SHARE, 0.25f);
    assert_int_equal(page_number(user, "added"), 48);
    assert_int_equal(page_number(user, "multiplied"), 50);
    assert_true(user_reads(user, "1.04"));
}

// Returns how many hits it took.
static int fight(User *user, int level, int sword) {
    user_slides(user, LEVEL, (float)level);
    user_slides(user, SWORD, (float)sword);
    const Actor *spider = user_world(user)->monsters;
    const int promised = (int)measure_value(user_world(user), spider, MEASURE_HITS_NEEDED);
    for (int swing = 0; swing < promised; swing++) {
        assert_false(is_beaten(spider));
        step_up_to_spider(user, 1.2f);
        user_touches(user, ID("sword"));
        user_lets_pass(user, 0.5f);
    }
    assert_true(is_beaten(spider));
    return spider->hits_taken;
}

TEST(only_the_weakest_sword_that_needs_two_hits_wins) {
    static const struct { int level, sword, hits; } WRONG[] = {{11, 3, 3}, {11, 5, 2}, {10, 4, 2}};
    User *user = user_at("numbers/hits");
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_int_equal(fight(user, WRONG[i].level, WRONG[i].sword), WRONG[i].hits);
        assert_false(user_has_won(user));
        user_clicks(user, ID("to places"));
    }
    assert_int_equal(fight(user, 11, (int)page_number(user, "answer")), 2);
    assert_true(user_has_won(user));
}

TEST(swapping_the_sword_after_the_fight_does_not_win) {
    User *user = user_at("numbers/hits");
    assert_int_equal(fight(user, 11, 5), 2);
    user_slides(user, SWORD, page_number(user, "answer"));
    user_lets_pass(user, 1);
    assert_true(goal_is_met(user_world(user), 1));
    assert_false(user_has_won(user));
}

TEST(the_first_sword_has_no_weaker_one_that_could_do_it) {
    User *user = user_at("numbers/hits");
    assert_int_equal(fight(user, 1, 1), 2);
    assert_true(user_reads(user, "weaker") && user_reads(user, "needs"));
    assert_false(user_reads(user, "too."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_changes_make_the_spider_harmless),
        cmocka_unit_test(a_strolling_spider_stays_near_enough_to_stand_beside),
        cmocka_unit_test(a_blind_spider_still_hears_and_bites),
        cmocka_unit_test(a_new_round_keeps_the_numbers),
        cmocka_unit_test(level_14_is_the_first_over_100),
        cmocka_unit_test(level_13_is_the_first_over_double),
        cmocka_unit_test(the_sum_is_worked_with_the_monsters_own_numbers),
        cmocka_unit_test(the_curves_follow_the_share),
        cmocka_unit_test(only_the_weakest_sword_that_needs_two_hits_wins),
        cmocka_unit_test(swapping_the_sword_after_the_fight_does_not_win),
        cmocka_unit_test(the_first_sword_has_no_weaker_one_that_could_do_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
