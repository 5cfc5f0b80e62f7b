// Wrong ways, hints, and the rule that no tick goes and no attempt sticks without a sentence.
#include "support/check.h"
#include "support/scenes.h"
#include "support/stage_user.h"
#include "support/trials.h"
#include "views/page/challenge_note.h"

// The hero begins 6 cells from a blind spider that stays where it is.
#define WALK(more)                                                                                    \
    "map: |\n  ..............\n  ..............\n  ..............\n  ..............\n"                \
    "  ..............\n  ..............\n  ..............\n"                                          \
    "hero: {at: [9.5, 3.5]}\n"                                                                        \
    "monsters:\n- {kind: spider, at: [3.5, 3.5], set: {aggro: 0, hearing: 0, health: 1, " NEVER_WALKS \
    "}}\n"                                                                                            \
    "challenge:\n  text: Go.\n  in_order: true\n  goals:\n"                                           \
    "  - {label: Far, when: distance > 7}\n"                                                          \
    "  - {label: Near, when: [distance < 1.3, in calm], hold: 5}\n" more

static void go_to(User *user, float x) {
    user_carries_hero(user, vec(x, 3.5f));
    user_lets_pass(user, 0.2f);
}

static bool shows(const User *user, const char *text) {
    return strstr(user_screen_text(user), text) != NULL;
}

TEST(a_word_about_a_lasting_mistake_comes_late_and_goes_with_it) {
    User *user = user_with(WALK("  wrong_ways: [{when: distance < 5, hold: 2, say: Too near.}]"));
    go_to(user, 7.5f);
    assert_false(shows(user, "Too near."));
    user_lets_pass(user, 2);
    assert_true(shows(user, "Too near."));
    go_to(user, 9.5f);
    assert_false(shows(user, "Too near."));
}

TEST(a_word_about_an_event_stays_to_be_read_and_ends_with_a_tick) {
    User *user = user_with(WALK("  wrong_ways: [{when: distance < 5, at_goal: 1, say: Oops.}]"));
    go_to(user, 7.5f);
    go_to(user, 9.5f);
    user_lets_pass(user, 7);
    assert_true(shows(user, "Oops."));
    user_lets_pass(user, 1);
    assert_false(shows(user, "Oops."));
    go_to(user, 7.5f);
    go_to(user, 11.5f);
    assert_false(shows(user, "Oops."));
    go_to(user, 7.5f);
    assert_false(shows(user, "Oops."));
}

TEST(the_gravest_wrong_way_counts_and_may_untick_or_end) {
    User *user = user_with(WALK("  wrong_ways:\n  - {when: distance < 5, say: Mild.}\n"
                                "  - {when: distance < 5, then: untick, say: Once more.}\n"
                                "  - {when: distance < 3, then: end, say: Over.}\n"));
    go_to(user, 11.5f);
    assert_int_equal(goals_met(user_world(user)), 1);
    go_to(user, 7.5f);
    assert_int_equal(goals_met(user_world(user)), 0);
    assert_true(shows(user, "Once more."));
    go_to(user, 5.5f);
    assert_true(shows(user, "Over."));
    user_clicks(user, ID("challenge"));
    assert_int_equal(user_world(user)->progress.outcome, OUTCOME_OPEN);
    assert_false(shows(user, "Over."));
}

TEST(ticks_that_a_pause_or_a_new_round_takes_are_spoken_of) {
    User *user = user_with(WALK(""));
    go_to(user, 11.5f);
    user_presses(user, SDLK_SPACE);
    go_to(user, 9.5f);
    assert_int_equal(goals_met(user_world(user)), 0);
    assert_true(shows(user, "during the pause"));
    user_presses(user, SDLK_SPACE);
    go_to(user, 11.5f);
    assert_false(shows(user, "during the pause"));
    lab_try_again(&user->app.lab);
    user_waits(user, 0);
    assert_true(shows(user, "A new round"));
}

TEST(a_star_outlasts_moving_in_a_pause) {
    User *user = user_with(WALK("  lost: {when: hero_hurt, text: Ouch.}"));
    go_to(user, 11.5f);
    go_to(user, 4.5f);
    user_lets_pass(user, 5);
    user_presses(user, SDLK_SPACE);
    go_to(user, 9.5f);
    assert_true(user_has_won(user));
}

TEST(beating_the_monster_that_a_goal_needs_offers_a_new_round) {
    User *user = user_with(WALK(""));
    go_to(user, 5);
    user_presses(user, SDLK_s);
    user_lets_pass(user, 30);
    assert_true(shows(user, "none is left"));
    user_clicks(user, ID("challenge"));
    assert_false(is_beaten(&user_world(user)->monsters[0]));
    assert_false(shows(user, "none is left"));
}

TEST(hints_come_one_at_a_time_and_are_remembered) {
    User *user = user_with(WALK("  hints: [Look left., Go right.]"));
    assert_int_equal(hints_seen(&user->app.lab), 0);
    user_clicks(user, ID("hint"));
    assert_true(shows(user, "Look left.") && !shows(user, "Go right."));
    user_clicks(user, ID("hint"));
    assert_true(shows(user, "Go right.") && !shows(user, "Look left."));
    user_clicks(user, ID("hint"));
    assert_false(shows(user, "Go right."));
    user_presses(user, SDLK_r);
    assert_int_equal(hints_seen(&user->app.lab), 2);
}

// The hero must leave within `seconds` of the spider's alarm.
#define QUICK(seconds)                                                                             \
    "map: |\n  ..............\n  ..............\n  ..............\n  ..............\n"             \
    "hero: {at: [9.5, 1.5]}\nscript: [{t: 30, hit: 0}]\n"                                          \
    "monsters:\n- {kind: spider, at: [1.5, 1.5], set: {chase_speed: 0, give_up: 20, " NEVER_WALKS  \
    "}}\n"                                                                                         \
    "challenge:\n  text: Go.\n  goals: [{label: Off, when: [in chase, not hero_still]}]\n"         \
    "  lost: {when: [in chase, state_time > " seconds "], text: Late.}\n"                          \
    "plan: [run_to: [10.5, 1.5], until: in chase, run_to: [12.5, 1.5]]\n"

static bool wins(const char *yaml, const Hands *hands) {
    const Scene *scene = scene_from(yaml);
    Player *player = player_begin(user_at("senses/walls"), scene, hands, 1);
    player_follow(player, plan_of_page(scene));
    return user_has_won(player->user);
}

TEST(the_players_are_as_slow_as_they_are_meant_to_be) {
    assert_false(wins(QUICK("0.65"), &CLUMSY_POINTER));
    assert_false(wins(QUICK("0.65"), &KEYBOARD));
    assert_true(wins(QUICK("1"), &CLUMSY_POINTER));
    assert_true(wins(QUICK("1"), &KEYBOARD));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_about_a_lasting_mistake_comes_late_and_goes_with_it),
        cmocka_unit_test(a_word_about_an_event_stays_to_be_read_and_ends_with_a_tick),
        cmocka_unit_test(the_gravest_wrong_way_counts_and_may_untick_or_end),
        cmocka_unit_test(ticks_that_a_pause_or_a_new_round_takes_are_spoken_of),
        cmocka_unit_test(a_star_outlasts_moving_in_a_pause),
        cmocka_unit_test(beating_the_monster_that_a_goal_needs_offers_a_new_round),
        cmocka_unit_test(hints_come_one_at_a_time_and_are_remembered),
        cmocka_unit_test(the_players_are_as_slow_as_they_are_meant_to_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
