// The sheets of the brain editor, on which states and rules are changed.
#include "support/wiring.h"

TEST(a_state_is_moved_named_and_given_another_job) {
    User *user = user_at("moods/flee");
    const Vec2 spot = wiring_empty_spot(user);
    wiring_drags(user, ID_AT("brain state", SEARCH), spot);
    assert_near(vec_distance(wiring_middle(user, ID_AT("brain state", SEARCH)), spot), 0, 4);
    wiring_taps(user, ID_AT("brain state", SEARCH));
    wiring_enters(user, ID("state name"));
    user_sends(user, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = ": ü"}});
    user_waits(user, 0);
    user_presses(user, SDLK_RETURN);
    wiring_enters(user, ID("state job"));
    wiring_taps(user, ID_AT("action", ACTION_STARE));
    assert_string_equal(wiring_brain(user)->states[SEARCH].label, ": ü");
    assert_int_equal(wiring_table(user)->actions[SEARCH], ACTION_STARE);
    wiring_enters(user, ID("state first"));
    wiring_taps(user, ID("restart"));
    assert_string_equal(user_state(user), "search");
}

TEST(a_removed_state_takes_its_arrows_along_and_undo_brings_them_back) {
    User *user = user_at("moods/flee");
    wiring_taps(user, ID_AT("brain state", IDLE));
    wiring_taps(user, ID("state remove"));
    assert_int_equal(wiring_table(user)->state_count, HOME);
    assert_int_equal(wiring_table(user)->rule_count, SPIDER_RULES - 2);
    wiring_taps(user, ID("undo"));
    assert_int_equal(wiring_table(user)->rule_count, SPIDER_RULES);
}

TEST(a_new_state_joins_the_groups) {
    User *user = wiring_with_flee_when(SENSE_HEALTH_PERCENT);
    wiring_closes_sheet(user);
    wiring_adds_state(user, ACTION_GUARD);
    assert_true(state_in(FLEE + 1, wiring_table(user)->rules[0].from));
    const int when_it_sees = 3;
    assert_true(state_in(FLEE + 1, wiring_table(user)->rules[when_it_sees].from));
    wiring_taps(user, ID_AT("brain state", FLEE + 1));
    wiring_enters(user, ID("state wary"));
    assert_false(state_in(FLEE + 1, wiring_table(user)->rules[when_it_sees].from));
}

TEST(a_condition_is_slid_and_turned_round) {
    User *user = wiring_with_flee_when(SENSE_HEALTH_PERCENT);
    const Box track = user_finds(user, ID_AT("limit", 0));
    user_drags(user, vec(track.x1 - 5, box_centre(track).y), box_centre(track));
    assert_contains(user_screen_text(user), "50");
    assert_near(wiring_table(user)->rules[0].when.each[0].right.number, 50, 0);
    wiring_taps(user, ID("undo"));
    wiring_taps(user, ID_AT("opposite", 0));
    assert_near(wiring_table(user)->rules[0].when.each[0].right.number, 75, 0);
    assert_int_equal(wiring_table(user)->rules[0].when.each[0].test, TEST_MORE);
}

TEST(a_hidden_rule_is_pointed_out_until_it_is_moved_up) {
    User *user = user_at("moods/flee");
    wiring_drags(user, ID_AT("new arrow", IDLE), wiring_middle(user, ID_AT("brain state", HOME)));
    wiring_taps(user, ID_AT("sense", SENSE_SEES_HERO));
    wiring_closes_sheet(user);
    wiring_drags(user, ID_AT("group", GROUP_ANY), wiring_middle(user, ID_AT("brain state", CHASE)));
    wiring_taps(user, ID_AT("sense", SENSE_SEES_HERO));
    wiring_taps(user, ID("brain hint"));
    assert_contains(user_screen_text(user), "never gets a turn");
    wiring_taps(user, ID("earlier"));
    assert_int_equal(wiring_table(user)->rules[0].to, HOME);
    const Hints hints = brain_hints(wiring_table(user));
    for (int i = 0; i < hints.count; i++) {
        assert_false(hint_is_about_rule(hints.each[i]) && hints.each[i].subject == 0);
    }
}

TEST(an_arrow_is_tapped_anywhere_along_its_length) {
    User *user = user_at("moods/flee");
    user_resize(user, 1920, 1080);
    const Vec2 from = wiring_middle(user, ID_AT("brain state", SEARCH));
    const Vec2 at = vec_mix(from, wiring_middle(user, ID_AT("brain state", CHASE)), 0.2f);
    assert_false(box_holds(user_finds(user, ID_AT("wire", CHASE * MOST_STATES + SEARCH)), at));
    user_clicks_at(user, at);
    const BrainEditing *editing = brain_editing_of(&user->app.lab);
    assert_int_equal(editing->sheet, SHEET_RULE);
    assert_int_equal(wiring_table(user)->rules[editing->rule].to, SEARCH);
    const int first = editing->rule;
    wiring_enters(user, ID_AT("wire", CHASE * MOST_STATES + SEARCH));
    assert_int_equal(editing->rule, first + 1);
}

TEST(one_cell_is_not_cells) {
    const View view = app_view(&user_at("moods/flee")->app);
    Condition near = {{TERM_SENSE, SENSE_DISTANCE, 0}, {.number = 1}, .test = TEST_AT_MOST};
    assert_string_equal(say_condition(&view, &near), "You are at most 1 cell away.");
    near.right.number = 1.5f;
    assert_string_equal(say_condition(&view, &near), "You are at most 1.5 cells away.");
}

TEST(the_limits_are_met_kindly) {
    User *user = user_at("moods/flee");
    const View view = app_view(&user->app);
    while (wiring_table(user)->rule_count < MOST_RULES) {
        wire_add_rule(lab_subject(view.lab), 1U << ATTACK, NO_GROUP, IDLE, (Conditions){0});
        assert_true(edit_commit(&view));
    }
    wiring_drags(user, ID_AT("group", GROUP_ANY), wiring_middle(user, ID_AT("brain state", WALK)));
    assert_contains(user_screen_text(user), "128");
    while (wiring_table(user)->state_count < MOST_STATES) {
        wire_add_state(lab_subject(view.lab), ACTION_REST, vec(1, 1));
        assert_true(edit_commit(&view));
    }
    user_waits(user, 0);
    wiring_taps(user, ID_AT("new state", ACTION_FLEE));
    assert_contains(user_screen_text(user), "32");
    assert_int_equal(wiring_table(user)->state_count, MOST_STATES);
}

TEST(every_sheet_fits_in_every_language) {
    User *user = wiring_with_flee_when(SENSE_HEALTH_PERCENT);
    user_resize(user, 1024, 600);
    for (int language = 0; language < user->app.library->language_count; language++) {
        app_set_language(&user->app, language);
        for (int i = 0; i < 2 * SHEET_COUNT; i++) {
            const Sheet sheet = (Sheet)(i / 2);
            user->app.preferences.text_size = i % 2 == 0 ? 100 : 130;
            *brain_editing_of(&user->app.lab) = (BrainEditing){sheet, .state = CHASE, .rule = 8};
            user_waits(user, 0);
            if (user->app.ui.misfits > 0) {
                fail_msg("sheet %d: %s", sheet, user->app.ui.first_misfit);
            }
        }
    }
}

TEST(a_tall_sheet_leaves_its_state_in_view) {
    for (int state = IDLE; state <= HOME; state++) {
        User *user = user_at("moods/flee");
        wiring_taps(user, ID_AT("brain state", state));
        user_waits(user, 0.4f);
        assert_false(box_overlaps_strictly(user_finds(user, ID("sheet paper")),
                                           user_finds(user, ID_AT("brain state", state))));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_is_moved_named_and_given_another_job),
        cmocka_unit_test(a_removed_state_takes_its_arrows_along_and_undo_brings_them_back),
        cmocka_unit_test(a_new_state_joins_the_groups),
        cmocka_unit_test(a_condition_is_slid_and_turned_round),
        cmocka_unit_test(a_hidden_rule_is_pointed_out_until_it_is_moved_up),
        cmocka_unit_test(an_arrow_is_tapped_anywhere_along_its_length),
        cmocka_unit_test(one_cell_is_not_cells),
        cmocka_unit_test(the_limits_are_met_kindly),
        cmocka_unit_test(every_sheet_fits_in_every_language),
        cmocka_unit_test(a_tall_sheet_leaves_its_state_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
