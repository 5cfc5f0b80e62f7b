// What a spider notices, and what it remembers.
#include "support/check.h"
#include "support/runs.h"

#define SPIDER "monsters: [{kind: spider, at: [5.5, 4.5], set: {" NEVER_WALKS "}}]\n"

static const Vec2 HOME = {5.5f, 4.5f};
static const float FIRST_THOUGHT = 0.24f;

static Run hero_at(float distance, float degrees) {
    const Run run = run_of(OPEN_ROOM SPIDER);
    run_place(run, vec_along(HOME, vec_from_degrees(degrees), distance));
    return run;
}

static bool is_noticed(Run run) {
    run_until(run, FIRST_THOUGHT);
    return same_name(run_state(run, 0), "alert");
}

static Run across(const char *top, const char *bottom, const char *spider, const char *hero) {
    return run_of("map: |\n %s\n %s\nhero: {at: [%s]}\nmonsters: [{kind: spider, at: [%s]}]", top,
                  bottom, hero, spider);
}

TEST(it_sees_three_cells_ahead) {
    assert_true(is_noticed(hero_at(2.99f, 0)));
    assert_false(is_noticed(hero_at(3.01f, 0)));
}

TEST(the_cone_is_140_degrees_wide) {
    for (int side = -1; side <= 1; side += 2) {
        assert_true(is_noticed(hero_at(2.9f, 69 * (float)side)));
        assert_false(is_noticed(hero_at(2.9f, 71 * (float)side)));
    }
}

TEST(it_sees_half_as_far_elsewhere) {
    for (int degrees = 90; degrees <= 270; degrees += 45) {
        assert_true(is_noticed(hero_at(1.49f, (float)degrees)));
        assert_false(is_noticed(hero_at(1.51f, (float)degrees)));
    }
}

TEST(walls_stop_eyes_and_water_does_not) {
    assert_false(is_noticed(across(".#.", ".#.", "0.5, 0.5", "2.5, 0.5")));
    assert_true(is_noticed(across(".~.", ".~.", "0.5, 0.5", "2.5, 0.5")));
    assert_false(is_noticed(across(".#", "#.", "0.5, 0.5", "1.5, 1.5")));
}

TEST(it_hears_one_cell_through_walls) {
    assert_false(is_noticed(across(".#", "#.", "0.64, 0.64", "1.36, 1.36")));
    const Run run = across(".#", "#.", "0.65, 0.65", "1.35, 1.35");
    assert_true(is_noticed(run));
    assert_string_equal(run_why(run, 0), "heard");
}

TEST(neither_feet_nor_bites_pass_between_corners) {
    const Run run = across(".#", "#.", "0.7, 0.7", "1.25, 1.25");
    run_steer(run, STEER_CARRY, vec(0.5f, 0.5f));
    run_until(run, 8);
    assert_true(same_cell(cell_at(run.spider->at), (Cell){0, 0}));
    assert_true(same_cell(cell_at(run.hero->at), (Cell){1, 1}));
    assert_int_equal(run.hero->health, 100);
}

TEST(a_hunter_watches_all_round_up_to_six_cells) {
    const Run run = hero_at(2, 0);
    run_until_state(run, "alert");
    run_place(run, vec(0.5f, 4.5f));
    history_step(run.history);
    assert_near(run.spider->last_seen.x, 0.5, 0);
    run_place(run, vec(11.49f, 4.5f));
    history_step(run.history);
    run_place(run, vec(11.51f, 4.5f));
    history_step(run.history);
    assert_near(run.spider->last_seen.x, 11.49, 0.001);
}

TEST(dawdling_behind_it_makes_it_turn_round_slowly) {
    const Run run = run_of(OPEN_ROOM "hero: {at: [3, 4.5]}\nmonsters: [{kind: spider, at: [5.5, "
                                     "4.5], set: {short_rest: 1, long_rest: 1}}]");
    run_until(run, 1);
    assert_near(degrees_turn(0, run.spider->facing), 0, 0.01);
    assert_false(run.spider->has_seen);
    assert_between(run_until_state(run, "alert"), 1.5, 5);
    assert_true(time_of_state(run.scene, run.history, 0, "walk", 0) < 0);
}

TEST(sneaking_past_behind_it_works) {
    const Run run = run_of(OPEN_ROOM "hero: {at: [3, 0.5]}\n" SPIDER);
    run_steer(run, STEER_RUN, vec(3, 8.5f));
    run_until(run, 6);
    assert_int_equal(run.world->tally.alarms, 0);
    assert_false(run.spider->has_seen);
}

TEST(it_runs_to_where_it_saw_the_hero_and_not_to_the_hero) {
    const Run run = hero_at(2.5f, 0);
    run_until_state(run, "alert");
    run_place(run, vec(19.5f, 0.5f));
    run_until_state(run, "home");
    assert_near(vec_distance(run.spider->last_seen, vec(8, 4.5f)), 0, 0.001);
    assert_near(vec_distance(run.spider->at, vec(8, 4.5f)), 0, 0.1);
}

// Monster 1 is just within the call of monster 0, and monster 2 only within that of monster 1.
TEST(a_call_carries_three_cells_and_is_not_passed_on) {
    const Run run = run_of(OPEN_ROOM "hero: {at: [12.5, 4.5]}\nmonsters:\n"
                                     "- {kind: spider, at: [10.5, 4.5]}\n"
                                     "- {kind: spider, at: [7.51, 4.5], facing: 180}\n"
                                     "- {kind: spider, at: [6, 4.5], facing: 180}\n"
                                     "- {kind: spider, at: [10.5, 1.49], facing: 270}\n");
    run_until(run, 0.45f);
    assert_string_equal(run_why(run, 0), "saw");
    assert_string_equal(run_state(run, 1), "alert");
    assert_string_equal(run_why(run, 1), "called");
    assert_near(vec_distance(run.world->monsters[1].last_seen, run.hero->at), 0, 0);
    assert_string_equal(run_state(run, 2), "idle");
    assert_string_equal(run_state(run, 3), "idle");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sees_three_cells_ahead),
        cmocka_unit_test(the_cone_is_140_degrees_wide),
        cmocka_unit_test(it_sees_half_as_far_elsewhere),
        cmocka_unit_test(walls_stop_eyes_and_water_does_not),
        cmocka_unit_test(it_hears_one_cell_through_walls),
        cmocka_unit_test(neither_feet_nor_bites_pass_between_corners),
        cmocka_unit_test(a_hunter_watches_all_round_up_to_six_cells),
        cmocka_unit_test(dawdling_behind_it_makes_it_turn_round_slowly),
        cmocka_unit_test(sneaking_past_behind_it_works),
        cmocka_unit_test(it_runs_to_where_it_saw_the_hero_and_not_to_the_hero),
        cmocka_unit_test(a_call_carries_three_cells_and_is_not_passed_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
