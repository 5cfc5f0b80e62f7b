// The first two chapters, played with real input: what their plans and wrong ways leave out.
#include "support/check.h"
#include "support/playing.h"

static void run_to(User *user, Vec2 to) {
    const World *world = user_world(user);
    const float seconds =
        vec_distance(world->hero.at, to) / (float)world->settings.of[SETTING_HERO_SPEED];
    user_clicks_at(user, user_finds_cell(user, to));
    user_lets_pass(user, seconds);
}

static void assert_lost(const User *user) {
    assert_int_equal(user_world(user)->progress.outcome, OUTCOME_LOST);
}

TEST(standing_behind_its_back_is_no_hiding_place) {
    User *user = user_at("senses/walls");
    user_carries_hero(user, vec(13, 7.5f));
    user_carries_hero(user, vec(4.2f, 4.4f));
    user_lets_pass(user, page_number(user, "stay") + 1);
    assert_lost(user);
}

TEST(the_guards_catch_a_run_along_any_row_at_any_time) {
    static const float ROWS[] = {1.5f, 2.5f, 3.5f, 4.5f, 5.5f, 6.5f, 7.5f, 8.5f};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        for (int seconds = 0; seconds < 5; seconds += 2) {
            User *user = user_at("senses/sneak");
            user_lets_pass(user, (float)seconds);
            run_to(user, vec(1.7f, ROWS[i]));
            run_to(user, vec(17.5f, ROWS[i]));
            assert_lost(user);
        }
    }
}

TEST(the_spider_behind_the_water_sees_the_whole_bank) {
    User *user = user_at("moods/last-seen");
    user_carries_hero(user, vec(8.6f, 2.4f));
    user_lets_pass(user, 1.5f);
    assert_int_equal(user_world(user)->tally.hunters, 1);
}

TEST(the_last_right_guess_wins_at_once) {
    User *user = user_at("moods/guess");
    for (int left = (int)page_number(user, "guesses"); left > 0; left--) {
        user_lets_pass(user, 10);
        user_clicks(user, ID_AT("guess", user->app.lab.guess.answer));
        assert_int_equal(user_has_won(user), left == 1);
        user_clicks(user, ID("go on"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standing_behind_its_back_is_no_hiding_place),
        cmocka_unit_test(the_guards_catch_a_run_along_any_row_at_any_time),
        cmocka_unit_test(the_spider_behind_the_water_sees_the_whole_bank),
        cmocka_unit_test(the_last_right_guess_wins_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
