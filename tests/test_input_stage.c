// Moving and hitting by mouse, touch and keyboard, and the traps of classroom hardware.
#include "support/check.h"
#include "support/stage_user.h"

#define WITH_SWORD PRACTICE_ROOM "page: {tools: [sword]}"

static const Vec2 START = {9.5f, 3.5f};
static const Vec2 SPIDER = {3.5f, 3.5f};

static void wait_for(User *user, const char *state) {
    for (int i = 0; i < ticks_of(6) && !same_name(user_state(user), state); i++) {
        user_waits(user, 0);
    }
    assert_string_equal(user_state(user), state);
}

static void assert_won(User *user) {
    wait_for(user, "search");
    user_waits(user, 0.1f);
    assert_true(app_mark(&user->app, lesson_page("senses/playground"), MARK_STAR) != NOT_EARNED);
}

static Vec2 before_the_spider(const User *user) {
    const Actor *spider = &user_world(user)->monsters[0];
    return vec_along(spider->at, vec_from_degrees(spider->facing), 2.2f);
}

static Vec2 far_corner(const User *user) {
    const Map *map = &user_world(user)->map;
    return vec((float)map->width - 1.5f, (float)map->height - 1.5f);
}

static void finger_at(User *user, int finger, Stroking what, Vec2 cell) {
    user_finger(user, finger, what, user_finds_cell(user, cell));
}

// `line` is a column or a row, and its other part is 0.
static void run_by_key(User *user, SDL_Keycode key, Vec2 line) {
    const Actor *hero = &user_world(user)->hero;
    user_key(user, key, true);
    user_waits(user, fabsf(vec_dot(vec_sub(line, hero->at), vec_unit(line))) / 2.8f);
    user_key(user, key, false);
}

TEST(the_playground_is_won_by_mouse_alone) {
    User *user = user_at("senses/playground");
    user_carries_hero(user, before_the_spider(user));
    wait_for(user, "alert");
    user_carries_hero(user, far_corner(user));
    assert_won(user);
}

TEST(the_playground_is_won_by_touch_alone) {
    User *user = user_at("senses/playground");
    finger_at(user, 1, GOES_DOWN, user_world(user)->hero.at);
    finger_at(user, 1, MOVES, before_the_spider(user));
    wait_for(user, "alert");
    finger_at(user, 1, MOVES, far_corner(user));
    finger_at(user, 1, GOES_UP, far_corner(user));
    assert_won(user);
}

TEST(the_playground_is_won_by_keyboard_alone) {
    User *user = user_at("senses/playground");
    user_key(user, SDLK_LEFT, true);
    wait_for(user, "alert");
    user_key(user, SDLK_LEFT, false);
    run_by_key(user, SDLK_RIGHT, vec(13.2f, 0));
    run_by_key(user, SDLK_DOWN, vec(0, 7.2f));
    assert_won(user);
}

TEST(being_bitten_until_dizzy_is_not_getting_away) {
    User *user = user_at("senses/playground");
    user_carries_hero(user, before_the_spider(user));
    run_on(user->app.lab.history, 20);
    assert_int_equal(user_world(user)->hero.health, 0);
    assert_int_not_equal(user_world(user)->progress.outcome, OUTCOME_WON);
}

TEST(a_carried_hero_stays_under_the_pointer_and_gets_round_walls) {
    User *user = user_with(PRACTICE_ROOM);
    user_mouse(user, GOES_DOWN, user_finds_cell(user, START));
    user_mouse(user, MOVES, user_finds_cell(user, vec(8, 0.5f)));
    user_waits(user, 2 * TICK_SECONDS);
    assert_hero_at(user, 8, 0.5f);
    user_mouse(user, MOVES, user_finds_cell(user, vec(12.5f, 3.5f)));
    user_waits(user, 0.7f);
    assert_hero_at(user, 12.5f, 3.5f);
}

TEST(on_a_running_page_the_hero_keeps_to_its_speed) {
    User *user = user_with(PRACTICE_ROOM "page: {drag: run}");
    user_mouse(user, GOES_DOWN, user_finds_cell(user, START));
    user_mouse(user, MOVES, user_finds_cell(user, vec(9.5f, 0.5f)));
    user_waits(user, 0.5f);
    assert_near(vec_distance(user_world(user)->hero.at, START), 2.8 * 0.5, 0.1);
}

TEST(tapping_the_floor_moves_the_hero) {
    User *user = user_with(PRACTICE_ROOM);
    user_clicks_at(user, user_finds_cell(user, vec(9.5f, 1.5f)));
    user_waits(user, 0.2f);
    assert_hero_at(user, 9.5f, 1.5f);
    user_taps_at(user, 1, user_finds_cell(user, START));
    user_waits(user, 0.3f);
    assert_hero_at(user, START.x, START.y);
}

TEST(while_paused_figures_can_be_put_anywhere) {
    User *user = user_with(PRACTICE_ROOM);
    user_presses(user, SDLK_SPACE);
    const int32_t tick = user_world(user)->tick;
    user_carries(user, START, vec(12.5f, 3.5f));
    user_carries(user, SPIDER, vec(6.5f, 1.5f));
    assert_hero_at(user, 12.5f, 3.5f);
    assert_near(vec_distance(user_world(user)->monsters[0].at, vec(6.5f, 1.5f)), 0, 0.05);
    assert_int_equal(user_world(user)->tick, tick);
}

TEST(placing_resets_the_challenge) {
    User *user = user_at("senses/playground");
    user_carries_hero(user, before_the_spider(user));
    wait_for(user, "chase");
    assert_true(goal_is_met(user_world(user), 0));
    user_presses(user, SDLK_SPACE);
    user_carries_hero(user, far_corner(user));
    assert_false(goal_is_met(user_world(user), 0));
}

static void swing_by_button(User *user) {
    user_clicks(user, ID("sword"));
}

static void swing_by_key(User *user) {
    user_presses(user, SDLK_s);
}

static void swing_by_right_click(User *user) {
    user_sends(user, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                            .button = SDL_BUTTON_RIGHT,
                                            .x = 200,
                                            .y = 200}});
    user_waits(user, 0);
}

static void swing_by_second_finger(User *user) {
    finger_at(user, 1, GOES_DOWN, user_world(user)->hero.at);
    finger_at(user, 1, MOVES, vec(4.5f, 3.5f));
    user_taps_at(user, 2, box_centre(user_finds(user, ID("sword"))));
}

TEST(the_sword_swings_in_four_ways) {
    void (*const WAYS[])(User *) = {swing_by_button, swing_by_key, swing_by_right_click,
                                    swing_by_second_finger};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        User *user = user_with(WITH_SWORD);
        user_carries(user, START, vec(5, 3.5f));
        WAYS[i](user);
        assert_int_equal(user_world(user)->monsters[0].health, 16);
    }
}

TEST(a_dizzy_hero_gets_the_reason_and_one_tap_starts_again) {
    User *user = user_with(PRACTICE_ROOM "rules: {hero_health: 1, peace: 0}");
    user_carries(user, START, vec(4.2f, 3.5f));
    user_waits(user, 2);
    assert_contains(
        user_screen_text(user),
        user->app.lab.scene->bestiary->kinds[user_world(user)->monsters[0].kind].reason);
    user_taps_at(user, 1, user_finds_cell(user, vec(1, 1)));
    user_waits(user, 0.2f);
    assert_int_equal(user_world(user)->hero.health, 1);
    assert_hero_at(user, START.x, START.y);
}

TEST(a_resting_palm_neither_moves_the_hero_nor_blocks_a_drag) {
    User *user = user_with(PRACTICE_ROOM);
    finger_at(user, 1, GOES_DOWN, vec(7, 5));
    finger_at(user, 1, MOVES, vec(7.1f, 5));
    user_waits(user, 1);
    assert_hero_at(user, START.x, START.y);
    finger_at(user, 2, GOES_DOWN, START);
    finger_at(user, 2, MOVES, vec(9.5f, 1));
    finger_at(user, 2, GOES_UP, vec(9.5f, 1));
    finger_at(user, 1, GOES_UP, vec(7.1f, 5));
    user_waits(user, 0.2f);
    assert_hero_at(user, 9.5f, 1);
}

TEST(a_second_finger_does_not_turn_the_page_during_a_drag) {
    User *user = user_at("senses/playground");
    finger_at(user, 1, GOES_DOWN, user_world(user)->hero.at);
    finger_at(user, 1, MOVES, vec(12.5f, 4));
    user_taps_at(user, 2, box_centre(user_finds(user, ID("next"))));
    assert_string_equal(user->app.lab.scene->id, "senses/playground");
    finger_at(user, 1, MOVES, vec(12.5f, 6));
    user_waits(user, 0.1f);
    assert_hero_at(user, 12.5f, 6);
}

TEST(a_doubled_tap_turns_one_page) {
    User *user = user_at("senses/playground");
    const Vec2 next = box_centre(user_finds(user, ID("next")));
    user_taps_at(user, 1, next);
    user_taps_at(user, 2, next);
    user_waits(user, 0.2f);
    assert_int_equal(user->app.place.page, 1);
    user_taps_at(user, 3, next);
    assert_int_equal(user->app.place.page, 2);
}

static void lose_focus(User *user) {
    user_sends(user, (SDL_Event){
                         .window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    user_waits(user, 0.1f);
}

TEST(a_lost_release_ends_a_drag_and_a_run) {
    User *user = user_with(PRACTICE_ROOM);
    user_mouse(user, GOES_DOWN, user_finds_cell(user, START));
    user_mouse(user, MOVES, user_finds_cell(user, vec(9.5f, 1)));
    lose_focus(user);
    user_mouse(user, MOVES, user_finds_cell(user, vec(8, 5)));
    user_waits(user, 0.1f);
    assert_hero_at(user, 9.5f, 1);
    user_key(user, SDLK_DOWN, true);
    lose_focus(user);
    user_waits(user, 0.4f);
    assert_hero_at(user, 9.5f, 1.05f);
}

TEST(a_remote_turns_pages_and_its_escape_never_quits) {
    User *user = user_at("senses/playground");
    user_presses(user, SDLK_PAGEUP);
    user_presses(user, SDLK_PAGEDOWN);
    assert_int_equal(user->app.place.page, 1);
    user_presses(user, SDLK_F1);
    assert_int_equal(app_panel(&user->app), PANEL_KEYS);
    user_presses(user, SDLK_ESCAPE);
    assert_int_equal(app_panel(&user->app), PANEL_NONE);
    user_presses(user, SDLK_ESCAPE);
    user_presses(user, SDLK_F5);
    assert_false(screen_is_closed(user->app.screen));
    user_presses(user, SDLK_PAGEUP);
    assert_string_equal(user->app.lab.scene->id, "senses/playground");
}

TEST(a_tap_on_a_monster_in_reach_swings_the_sword) {
    User *user = user_with(WITH_SWORD);
    const Actor *spider = user_world(user)->monsters;
    user_clicks_at(user, user_finds_cell(user, spider->at));
    assert_int_equal(spider->hits_taken, 0);
    user_carries_hero(user, vec_add(spider->at, vec(1.1f, 0)));
    user_waits(user, 0.3f);
    user_clicks_at(user, user_finds_cell(user, spider->at));
    user_waits(user, 0.1f);
    assert_int_equal(spider->hits_taken, 1);
}

TEST(the_list_of_senses_turns_to_the_monster_that_notices_the_hero) {
    User *user = user_with(OPEN_ROOM "hero: {at: [6, 4.5]}\npage: {instruments: [senses]}\n"
                                     "monsters:\n- {kind: spider, at: [3.9, 4.5], facing: 180}\n"
                                     "- {kind: spider, at: [8.7, 4.5], facing: 180}\n");
    user_waits(user, 0.1f);
    assert_contains(user_screen_text(user), "It sees you!");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_playground_is_won_by_mouse_alone),
        cmocka_unit_test(the_playground_is_won_by_touch_alone),
        cmocka_unit_test(the_playground_is_won_by_keyboard_alone),
        cmocka_unit_test(being_bitten_until_dizzy_is_not_getting_away),
        cmocka_unit_test(a_carried_hero_stays_under_the_pointer_and_gets_round_walls),
        cmocka_unit_test(on_a_running_page_the_hero_keeps_to_its_speed),
        cmocka_unit_test(tapping_the_floor_moves_the_hero),
        cmocka_unit_test(while_paused_figures_can_be_put_anywhere),
        cmocka_unit_test(placing_resets_the_challenge),
        cmocka_unit_test(the_sword_swings_in_four_ways),
        cmocka_unit_test(a_dizzy_hero_gets_the_reason_and_one_tap_starts_again),
        cmocka_unit_test(a_resting_palm_neither_moves_the_hero_nor_blocks_a_drag),
        cmocka_unit_test(a_second_finger_does_not_turn_the_page_during_a_drag),
        cmocka_unit_test(a_doubled_tap_turns_one_page),
        cmocka_unit_test(a_lost_release_ends_a_drag_and_a_run),
        cmocka_unit_test(a_remote_turns_pages_and_its_escape_never_quits),
        cmocka_unit_test(a_tap_on_a_monster_in_reach_swings_the_sword),
        cmocka_unit_test(the_list_of_senses_turns_to_the_monster_that_notices_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
