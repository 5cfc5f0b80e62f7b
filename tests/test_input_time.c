// The timeline, "Why?", "What if?", guessing and the language switch, as a class uses them.
#include "sim/snapshot.h"
#include "sim/wild/needs.h"
#include "support/check.h"
#include "support/stage_user.h"

enum { IDLE, WALK, ALERT, CHASE };
enum { THOUGHT_BACK, TICK_BACK, TICK_ON, THOUGHT_ON };

#define APPROACH PRACTICE_ROOM "script: [{t: 0.5, place: [6, 3.5]}]\n"

static const Vec2 START = {9.5f, 3.5f};

static User *paused_after(const char *yaml, float seconds) {
    User *user = user_with(yaml);
    for (int32_t i = 0; i < ticks_of(seconds); i++) {
        lab_advance(&user->app.lab, TICK_SECONDS);
    }
    user_clicks(user, ID("play"));
    assert_true(user->app.lab.is_paused);
    return user;
}

static int32_t tick_of(const User *user) {
    return user_world(user)->tick;
}

TEST(dragging_the_timeline_goes_back_and_forth) {
    User *user = paused_after(APPROACH, 4);
    const uint64_t end = world_hash(user_world(user));
    const Box line = user_finds(user, ID("timeline"));
    const Vec2 left = vec(line.x0 + 1, box_centre(line).y);
    user_drags(user, box_centre(line), left);
    assert_int_equal(tick_of(user), 0);
    assert_string_equal(user_state(user), "idle");
    user_drags(user, left, vec(line.x1 - 1, left.y));
    assert_int_equal(world_hash(user_world(user)), end);
    user_tabs_to(user, ID("timeline"));
    const int32_t last = tick_of(user);
    user_presses(user, SDLK_LEFT);
    assert_in_range(tick_of(user), last - 60, last - 1);
    assert_int_equal(history_last_tick(user->app.lab.history), last);
}

TEST(steps_go_by_ticks_and_by_decisions) {
    User *user = paused_after(PRACTICE_ROOM, 2);
    const Actor *spider = &user_world(user)->monsters[0];
    const int32_t tick = tick_of(user);
    user_clicks(user, ID_AT("step", TICK_ON));
    assert_int_equal(tick_of(user), tick + 1);
    user_clicks(user, ID_AT("step", TICK_BACK));
    assert_int_equal(tick_of(user), tick);
    user_clicks(user, ID_AT("step", THOUGHT_ON));
    const int32_t thought = tick_of(user);
    assert_int_equal(spider->decided_at, thought);
    user_clicks(user, ID_AT("step", THOUGHT_BACK));
    assert_int_equal(spider->decides_at, thought);
    assert_int_equal(spider->decided_at, tick_of(user));
}

TEST(speeds_run_from_a_tenth_to_four_times) {
    static const struct { int button, ticks; } ENDS[] = {{0, 3}, {SPEED_COUNT - 1, 120}};
    User *user = user_with(PRACTICE_ROOM);
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        user_touches(user, ID("speed"));
        user_touches(user, ID_AT("speeds", ENDS[i].button));
        const int32_t tick = tick_of(user);
        user_waits(user, 0.5f);
        assert_near(tick_of(user) - tick, ENDS[i].ticks, 1);
    }
}

TEST(why_not_names_the_live_reason) {
    User *user = paused_after(PRACTICE_ROOM, 0);
    user_clicks(user, ID_AT("state", ALERT));
    user_carries(user, START, vec(6.9f, 3.5f));
    assert_contains(user_screen_text(user), "You are 3.4 cells away. It sees only 3 cells.");
    user_carries(user, vec(6.9f, 3.5f), vec(1.2f, 3.5f));
    assert_contains(user_screen_text(user), "behind it");
    user_carries(user, vec(1.2f, 3.5f), vec(12.5f, 3.5f));
    user_carries(user, vec(3.5f, 3.5f), vec(10, 3.5f));
    assert_contains(user_screen_text(user), "A wall is in the way.");
    user_clicks(user, ID_AT("state", WALK));
    assert_contains(user_screen_text(user), "It is still resting.");
}

TEST(why_gives_the_reason_at_the_time_of_the_switch) {
    User *user = paused_after(APPROACH, 0.8f);
    user_carries(user, vec(6, 3.5f), vec(12.5f, 3.5f));
    assert_contains(user_screen_text(user), "Why alert");
    assert_contains(user_screen_text(user), "It saw you.");
}

TEST(tapping_a_monster_shows_its_head) {
    User *user = user_with(PRACTICE_ROOM "- {kind: spider, at: [7.5, 2]}\n");
    user_touches(user, ID_AT("monster", 1));
    assert_int_equal(user->app.lab.chosen, 1);
    assert_hero_at(user, START.x, START.y);
    user_tabs_to(user, ID_AT("monster", 0));
    user_presses(user, SDLK_RETURN);
    assert_int_equal(user->app.lab.chosen, 0);
}

TEST(what_if_marks_the_difference_and_gives_the_run_back) {
    User *user = paused_after(APPROACH, 2);
    const uint64_t own = world_hash(user_world(user));
    const float noticed = time_of_state(user->app.lab.scene, user->app.lab.history, 0, "alert", 0);
    user_clicks(user, ID_AT("tab", TAB_WHAT_IF));
    user_clicks(user, ID_AT("what if number", FIELD_AGGRO));
    const Box slider = user_finds(user, ID("what if value"));
    user_drags(user, box_centre(slider), vec(slider.x0, box_centre(slider).y));
    assert_contains(user_screen_text(user), "First difference");
    user_clicks(user, ID("what if jump"));
    assert_int_equal(tick_of(user), ticks_of(noticed));
    assert_string_equal(user_state(user), "idle");
    user_clicks(user, ID("what if back"));
    assert_int_equal(world_hash(user_world(user)), own);
}

TEST(guessing_stops_before_a_switch_and_reveals_the_reason) {
    User *user = user_with(APPROACH);
    user_clicks(user, ID_AT("tab", TAB_GUESS));
    assert_null(strstr(user_screen_text(user), "idle"));
    user_waits(user, 1);
    assert_string_equal(user_state(user), "idle");
    user_clicks(user, ID_AT("guess", WALK));
    assert_string_equal(user_state(user), "alert");
    assert_contains(user_screen_text(user), "It saw you.");
    assert_int_equal(user_world(user)->tally.right_guesses, 0);
    user_clicks(user, ID("go on"));
    user_waits(user, 0.6f);
    user_clicks(user, ID_AT("guess", CHASE));
    assert_contains(user_screen_text(user), "Right!");
    assert_int_equal(user_world(user)->tally.right_guesses, 1);
}

TEST(german_has_decimal_commas_and_leaves_the_world_alone) {
    User *user = paused_after(PRACTICE_ROOM, 0);
    user_clicks(user, ID_AT("state", ALERT));
    user_carries(user, START, vec(6.9f, 3.5f));
    const uint64_t hash = world_hash(user_world(user));
    user_clicks(user, ID_AT("language", names_find(library_languages(test_library()), "de")));
    assert_contains(user_screen_text(user), "3,4");
    assert_null(strstr(user_screen_text(user), "It sees only"));
    assert_int_equal(world_hash(user_world(user)), hash);
}

static void starts_by_button(User *user) {
    user_touches(user, ID("start"));
}

static void starts_by_space(User *user) {
    user_presses(user, SDLK_SPACE);
}

static void starts_by_arrow(User *user) {
    user_presses(user, SDLK_UP);
}

static void starts_by_drag(User *user) {
    user_carries_hero(user, vec_add(user_world(user)->hero.at, vec(0, -1)));
}

TEST(a_run_waits_for_the_first_touch_but_looks_alive) {
    void (*const WAYS[])(User *) = {starts_by_button, starts_by_space, starts_by_arrow,
                                    starts_by_drag};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        User *user = user_arrives_at("shy/return");
        user_lets_pass(user, 20);
        user_clicks(user, ID("more"));
        user_presses(user, SDLK_ESCAPE);
        user_clicks(user, ID_AT("tab", TAB_WHY));
        assert_int_equal(tick_of(user), 0);
        assert_true(user->is_moving && lab_seconds(&user->app.lab) > 20);
        WAYS[i](user);
        user_waits(user, 0.2f);
        assert_in_range(tick_of(user), 10, 40);
        assert_int_equal(user_world(user)->progress.outcome, OUTCOME_OPEN);
        assert_false(user_sees(user, ID("start")));
    }
}

TEST(why_says_how_long_ago_its_facts_held) {
    User *user = paused_after(PRACTICE_ROOM "script: [{t: 0.5, place: [6, 3.5]}]\n", 1.6f);
    assert_contains(user_screen_text(user), "Just now: It had got over its surprise, which takes");
    user = paused_after(
        PRACTICE_ROOM "script: [{t: 0.5, place: [6, 3.5]}, {t: 1.5, place: [13, 0.5]}]\n", 4.2f);
    assert_contains(user_screen_text(user), "2\u00a0s ago: You were");
}

TEST(a_tick_never_stands_beside_a_question_whose_answer_is_no) {
    User *user = paused_after(APPROACH "rules: {peace: 0}\n", 1.4f);
    user_clicks(user, ID_AT("state", CHASE));
    user_resize(user, 800, 1400);
    assert_contains(user_screen_text(user), "The peace at the start is over.");
    assert_null(strstr(user_screen_text(user), "only just come in?"));
}

TEST(senses_tells_a_near_miss_from_its_limit) {
    User *user = paused_after(OPEN_ROOM "hero: {at: [6.52, 4.5]}\npage: {instruments: [senses]}\n"
                                        "monsters: [{kind: spider, at: [3.5, 4.5]}]\n",
                              0);
    assert_contains(user_screen_text(user), "You are 3.02 cells away. It sees up to 3 cells.");
    assert_contains(user_screen_text(user), "It does not notice you.");
}

TEST(a_hero_who_has_won_at_a_door_is_safe_there) {
    User *user = user_at("senses/sneak");
    lab_show_me(&user->app.lab);
    user_lets_pass(user, 60);
    assert_int_equal(user_world(user)->progress.outcome, OUTCOME_WON);
    assert_contains(user_screen_text(user), "You are safe at the door.");
    assert_null(strstr(user_screen_text(user), "Near enough"));
}

TEST(a_shy_monster_that_feels_safe_does_not_contradict_itself) {
    User *user = user_at("shy/return");
    const Actor *monster = user_world(user)->monsters;
    for (int i = 0; i < ticks_of(60) && wildling_of(user_world(user), monster)->deed != DEED_MUNCH;
         i++) {
        lab_advance(&user->app.lab, TICK_SECONDS);
    }
    lab_act(&user->app.lab, field_command(FIELD_HEARING, 30));
    user_waits(user, 0.8f);
    assert_true(monster->has_seen && !is_wary(user_world(user), monster));
    assert_contains(user_screen_text(user), "It noticed you, but it felt safe.");
}

TEST(in_german_the_spider_is_she_and_the_shy_monster_is_it) {
    const int german = names_find(library_languages(test_library()), "de");
    User *user = user_at("senses/playground");
    user_clicks(user, ID_AT("language", german));
    assert_contains(user_screen_text(user), "Sie sieht nur 3 Felder weit.");
    user = user_with(OPEN_ROOM "hero: {at: [19, 4.5]}\npage: {instruments: [senses]}\n"
                               "monsters: [{kind: shy, at: [3.5, 4.5]}]\n");
    user_clicks(user, ID_AT("language", german));
    assert_contains(user_screen_text(user), "Es bemerkt dich nicht.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dragging_the_timeline_goes_back_and_forth),
        cmocka_unit_test(steps_go_by_ticks_and_by_decisions),
        cmocka_unit_test(speeds_run_from_a_tenth_to_four_times),
        cmocka_unit_test(why_not_names_the_live_reason),
        cmocka_unit_test(why_gives_the_reason_at_the_time_of_the_switch),
        cmocka_unit_test(tapping_a_monster_shows_its_head),
        cmocka_unit_test(what_if_marks_the_difference_and_gives_the_run_back),
        cmocka_unit_test(guessing_stops_before_a_switch_and_reveals_the_reason),
        cmocka_unit_test(german_has_decimal_commas_and_leaves_the_world_alone),
        cmocka_unit_test(a_run_waits_for_the_first_touch_but_looks_alive),
        cmocka_unit_test(why_says_how_long_ago_its_facts_held),
        cmocka_unit_test(a_tick_never_stands_beside_a_question_whose_answer_is_no),
        cmocka_unit_test(senses_tells_a_near_miss_from_its_limit),
        cmocka_unit_test(a_hero_who_has_won_at_a_door_is_safe_there),
        cmocka_unit_test(a_shy_monster_that_feels_safe_does_not_contradict_itself),
        cmocka_unit_test(in_german_the_spider_is_she_and_the_shy_monster_is_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
