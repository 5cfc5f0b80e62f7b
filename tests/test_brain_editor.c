// The brain editor, through real input events in the workshop and where the spider learns to flee.
#include "sim/vocabulary.h"
#include "support/builder.h"
#include "support/check.h"
#include "support/stage_user.h"
#include "views/brain/desk.h"
#include "views/brain/label_places.h"

enum { IDLE, WALK, ALERT, CHASE, ATTACK, SEARCH, HOME, FLEE, SPIDER_RULES = 14, EMPTY_STARTER = 3 };

static int gestures; // presses of the button or a finger

static const BrainFile *brain_of_user(User *user) {
    const View view = app_view(&user->app);
    return open_brain(&view);
}

static const Brain *table(User *user) {
    return brain_of(user_world(user), lab_monster(&user->app.lab));
}

static Vec2 middle(const User *user, UiId id) {
    return box_centre(user_finds(user, id));
}

static void taps(User *user, UiId id) {
    gestures++;
    user_clicks(user, id);
}

static void closes_sheet(User *user) {
    taps(user, ID("close sheet"));
    user_waits(user, 0.5f);
}

static void adds_state(User *user, Action action) {
    taps(user, ID_AT("sheet", SHEET_NEW_STATES));
    user_tabs_to(user, ID_AT("new state", (int)action));
    user_presses(user, SDLK_RETURN);
}

static void drags(User *user, UiId from, Vec2 to) {
    gestures++;
    user_drags(user, middle(user, from), to);
}

static void swipes(User *user, Vec2 from, Vec2 to) {
    user_finger(user, 1, GOES_DOWN, from);
    user_finger(user, 1, MOVES, vec_mix(from, to, 0.5f));
    user_finger(user, 1, MOVES, to);
    user_finger(user, 1, GOES_UP, to);
    user_waits(user, 0.12f);
}

static void enters(User *user, UiId id) {
    user_tabs_to(user, id);
    user_presses(user, SDLK_RETURN);
}

static Vec2 empty_spot(const User *user) {
    return vec_mix(middle(user, ID_AT("brain state", WALK)),
                   middle(user, ID_AT("brain state", ATTACK)), 0.5f);
}

static User *user_with_flee_when(Sense sense) {
    User *user = user_at("moods/flee");
    gestures = 0;
    drags(user, ID_AT("new state", ACTION_FLEE), empty_spot(user));
    drags(user, ID_AT("group", GROUP_ANY), middle(user, ID_AT("brain state", FLEE)));
    taps(user, ID_AT("sense", (int)sense));
    return user;
}

static Vec2 beside_spider(const User *user) {
    return user_finds_cell(user, vec_add(lab_monster(&user->app.lab)->at, vec(-1.1f, 0)));
}

static void hits_spider(User *user) {
    drags(user, ID("hero"), beside_spider(user));
    taps(user, ID("sword"));
    user_lets_pass(user, 2);
}

TEST(three_gestures_teach_it_to_flee_and_two_more_prove_it) {
    User *user = user_with_flee_when(SENSE_HEALTH_PERCENT);
    user_lets_pass(user, 3);
    assert_false(user_has_won(user));
    hits_spider(user);
    assert_true(user_has_won(user));
    assert_int_equal(gestures, 5);
}

TEST(with_a_way_back_it_still_takes_under_ten) {
    User *user = user_with_flee_when(SENSE_HEALTH_PERCENT);
    assert_contains(user_screen_text(user), "for ever");
    taps(user, ID("and"));
    taps(user, ID_AT("sense", SENSE_NOTICES_HERO));
    drags(user, ID_AT("new arrow", FLEE), middle(user, ID_AT("brain state", HOME)));
    taps(user, ID_AT("sense", SENSE_DONE));
    assert_false(user_sees(user, ID("brain hint")));
    hits_spider(user);
    assert_true(user_has_won(user));
    assert_in_range(gestures, 1, 9);
}

TEST(coming_back_while_still_hurt_gets_a_hint_that_leads_to_the_rule) {
    User *user = user_with_flee_when(SENSE_HEALTH_PERCENT);
    drags(user, ID_AT("new arrow", FLEE), middle(user, ID_AT("brain state", HOME)));
    taps(user, ID_AT("sense", SENSE_STATE_TIME));
    assert_contains(user_screen_text(user), "again and again");
    taps(user, ID("brain hint"));
    taps(user, ID("and"));
    taps(user, ID_AT("sense", SENSE_NOTICES_HERO));
    assert_false(user_sees(user, ID("brain hint")));
}

TEST(a_state_with_no_arrow_gets_a_hint_and_no_star) {
    User *user = user_at("moods/flee");
    taps(user, ID_AT("new state", ACTION_FLEE));
    assert_contains(user_screen_text(user), "cannot get to");
    hits_spider(user);
    assert_int_equal(lab_monster(&user->app.lab)->hits_taken, 1);
    assert_false(user_has_won(user));
}

TEST(a_spider_that_flees_unhurt_loses) {
    User *user = user_with_flee_when(SENSE_NOTICES_HERO);
    drags(user, ID("hero"), beside_spider(user));
    user_lets_pass(user, 3);
    assert_int_equal(user_world(user)->progress.outcome, OUTCOME_LOST);
}

TEST(a_finger_can_do_it) {
    User *user = user_at("moods/flee");
    user_resize(user, 1024, 600);
    swipes(user, middle(user, ID_AT("new state", ACTION_FLEE)), empty_spot(user));
    user_touches(user, ID_AT("group", GROUP_ANY));
    user_touches(user, ID_AT("brain state", FLEE));
    user_touches(user, ID_AT("sense", SENSE_HEALTH_PERCENT));
    swipes(user, middle(user, ID("hero")), beside_spider(user));
    user_touches(user, ID("sword"));
    user_lets_pass(user, 2);
    assert_true(user_has_won(user));
}

TEST(the_keyboard_can_do_it) {
    User *user = user_at("moods/flee");
    user_presses(user, SDLK_SPACE);
    enters(user, ID_AT("new state", ACTION_FLEE));
    user_presses(user, SDLK_RETURN); // the focus goes ahead: to "any state",
    user_presses(user, SDLK_RETURN); // to the new state, and to the sentences
    user_presses(user, SDLK_TAB);
    user_presses(user, SDLK_RETURN);
    enters(user, ID("play"));
    user_key(user, SDLK_RIGHT, true);
    for (int i = 0; i < 40 && lab_monster(&user->app.lab)->hits_taken == 0; i++) {
        user_lets_pass(user, 0.1f);
        user_presses(user, SDLK_s);
    }
    user_key(user, SDLK_RIGHT, false);
    user_lets_pass(user, 2);
    assert_true(user_has_won(user));
}

TEST(a_state_is_moved_named_and_given_another_job) {
    User *user = user_at("moods/flee");
    const Vec2 spot = empty_spot(user);
    drags(user, ID_AT("brain state", SEARCH), spot);
    assert_near(vec_distance(middle(user, ID_AT("brain state", SEARCH)), spot), 0, 4);
    taps(user, ID_AT("brain state", SEARCH));
    enters(user, ID("state name"));
    user_sends(user, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = ": ü"}});
    user_waits(user, 0);
    user_presses(user, SDLK_RETURN);
    enters(user, ID("state job"));
    taps(user, ID_AT("action", ACTION_STARE));
    assert_string_equal(brain_of_user(user)->states[SEARCH].label, ": ü");
    assert_int_equal(table(user)->actions[SEARCH], ACTION_STARE);
    enters(user, ID("state first"));
    taps(user, ID("restart"));
    assert_string_equal(user_state(user), "search");
}

TEST(a_removed_state_takes_its_arrows_along_and_undo_brings_them_back) {
    User *user = user_at("moods/flee");
    taps(user, ID_AT("brain state", IDLE));
    taps(user, ID("state remove"));
    assert_int_equal(table(user)->state_count, HOME);
    assert_int_equal(table(user)->rule_count, SPIDER_RULES - 2);
    taps(user, ID("undo"));
    assert_int_equal(table(user)->rule_count, SPIDER_RULES);
}

TEST(a_new_state_joins_the_groups) {
    User *user = user_with_flee_when(SENSE_HEALTH_PERCENT);
    closes_sheet(user);
    adds_state(user, ACTION_GUARD);
    assert_true(state_in(FLEE + 1, table(user)->rules[0].from));
    const int when_it_sees = 3;
    assert_true(state_in(FLEE + 1, table(user)->rules[when_it_sees].from));
    taps(user, ID_AT("brain state", FLEE + 1));
    enters(user, ID("state wary"));
    assert_false(state_in(FLEE + 1, table(user)->rules[when_it_sees].from));
}

TEST(a_condition_is_slid_and_turned_round) {
    User *user = user_with_flee_when(SENSE_HEALTH_PERCENT);
    const Box track = user_finds(user, ID_AT("limit", 0));
    user_drags(user, vec(track.x1 - 5, box_centre(track).y), box_centre(track));
    assert_contains(user_screen_text(user), "50");
    assert_near(table(user)->rules[0].when.each[0].right.number, 50, 0);
    taps(user, ID("undo"));
    taps(user, ID_AT("opposite", 0));
    assert_near(table(user)->rules[0].when.each[0].right.number, 75, 0);
    assert_int_equal(table(user)->rules[0].when.each[0].test, TEST_MORE);
}

TEST(a_hidden_rule_is_pointed_out_until_it_is_moved_up) {
    User *user = user_at("moods/flee");
    drags(user, ID_AT("new arrow", IDLE), middle(user, ID_AT("brain state", HOME)));
    taps(user, ID_AT("sense", SENSE_SEES_HERO));
    closes_sheet(user);
    drags(user, ID_AT("group", GROUP_ANY), middle(user, ID_AT("brain state", CHASE)));
    taps(user, ID_AT("sense", SENSE_SEES_HERO));
    taps(user, ID("brain hint"));
    assert_contains(user_screen_text(user), "never gets a turn");
    taps(user, ID("earlier"));
    assert_int_equal(table(user)->rules[0].to, HOME);
    const Hints hints = brain_hints(table(user));
    for (int i = 0; i < hints.count; i++) {
        assert_false(hint_is_about_rule(hints.each[i]) && hints.each[i].subject == 0);
    }
}

static User *builder_of_brains(void) {
    User *user = builder_in(NULL);
    builder_goes_to(user, SIDE_BRAIN);
    return user;
}

static void starts_with(User *user, int starter) {
    taps(user, ID_AT("sheet", SHEET_STARTERS));
    taps(user, ID_AT("starter", starter));
}

static void joins(User *user, int from, int to, Sense sense) {
    if (user_sees(user, ID("close sheet"))) {
        closes_sheet(user);
    }
    drags(user, ID_AT("brain state", from), middle(user, ID_AT("brain state", to)));
    taps(user, ID_AT("sense", (int)sense));
}

// The answer in the teacher's note.
TEST(a_guard_dog_is_built_from_nothing_and_does_its_job) {
    enum { DOG_IDLE, DOG_CHASE, DOG_HOME };
    User *user = builder_of_brains();
    starts_with(user, EMPTY_STARTER);
    adds_state(user, ACTION_CHASE);
    adds_state(user, ACTION_GO_HOME);
    const Vec2 place = brain_of_user(user)->states[DOG_IDLE].place;
    joins(user, DOG_IDLE, DOG_CHASE, SENSE_SEES_HERO);
    assert_near(vec_distance(brain_of_user(user)->states[DOG_IDLE].place, place), 0, 0);
    joins(user, DOG_CHASE, DOG_HOME, SENSE_SEES_HERO);
    taps(user, ID_AT("opposite", 0));
    joins(user, DOG_HOME, DOG_IDLE, SENSE_DONE);
    assert_false(user_sees(user, ID("brain hint")));

    const Actor *dog = lab_monster(&user->app.lab);
    drags(user, ID("hero"), user_finds_cell(user, vec_add(dog->at, vec(-2, 0))));
    user_lets_pass(user, 1);
    assert_int_equal(lab_monster(&user->app.lab)->state, DOG_CHASE);
    drags(user, ID("hero"), user_finds_cell(user, vec(1.5f, 1.5f)));
    user_lets_pass(user, 10);
    assert_int_equal(lab_monster(&user->app.lab)->state, DOG_IDLE);
}

TEST(the_brain_is_part_of_the_creation_on_every_side) {
    User *user = builder_of_brains();
    taps(user, ID_AT("new state", ACTION_FLEE));
    joins(user, CHASE, FLEE, SENSE_HEALTH_PERCENT);
    assert_contains(builder_text(user), "when: [health_percent <= 75]");
    builder_goes_to(user, SIDE_MAP);
    taps(user, ID("undo"));
    taps(user, ID("undo"));
    assert_null(strstr(builder_text(user), "brains"));
    builder_goes_to(user, SIDE_BRAIN);
    assert_false(user_sees(user, ID_AT("brain state", FLEE)));
    taps(user, ID("redo"));
    assert_true(user_sees(user, ID_AT("brain state", FLEE)));
}

TEST(why_and_why_not_answer_for_a_childs_own_rule) {
    User *user = user_with_flee_when(SENSE_HEALTH_PERCENT);
    taps(user, ID_AT("sheet", SHEET_WHY));
    taps(user, ID_AT("brain state", FLEE));
    assert_contains(user_screen_text(user), "100 %");
    hits_spider(user);
    assert_contains(user_screen_text(user), "It had 60 % of its health. That is less than 75.");
    assert_int_equal(brain_editing_of(&user->app.lab)->sheet, SHEET_WHY);
}

TEST(an_arrow_is_tapped_anywhere_along_its_length) {
    User *user = user_at("moods/flee");
    user_resize(user, 1920, 1080);
    const Vec2 from = middle(user, ID_AT("brain state", SEARCH));
    const Vec2 at = vec_mix(from, middle(user, ID_AT("brain state", CHASE)), 0.2f);
    assert_false(box_holds(user_finds(user, ID_AT("wire", CHASE * MOST_STATES + SEARCH)), at));
    user_clicks_at(user, at);
    const BrainEditing *editing = brain_editing_of(&user->app.lab);
    assert_int_equal(editing->sheet, SHEET_RULE);
    assert_int_equal(table(user)->rules[editing->rule].to, SEARCH);
    const int first = editing->rule;
    enters(user, ID_AT("wire", CHASE * MOST_STATES + SEARCH));
    assert_int_equal(editing->rule, first + 1);
}

TEST(one_cell_is_not_cells) {
    const View view = app_view(&user_at("moods/flee")->app);
    Condition near = {{TERM_SENSE, SENSE_DISTANCE, 0}, {.number = 1}, .test = TEST_AT_MOST};
    assert_string_equal(say_condition(&view, &near), "You are at most 1 cell away.");
    near.right.number = 1.5f;
    assert_string_equal(say_condition(&view, &near), "You are at most 1.5 cells away.");
}

TEST(every_starter_can_be_picked) {
    static const char *const FIRST_STATES[] = {"idle", "defend", "rest"};
    User *user = builder_of_brains();
    for (int i = COUNT_OF(FIRST_STATES) - 1; i >= 0; i--) {
        starts_with(user, i);
        assert_string_equal(brain_of_user(user)->names[0].name, FIRST_STATES[i]);
    }
    starts_with(user, EMPTY_STARTER);
    assert_int_equal(table(user)->state_count, 1);
    assert_int_equal(table(user)->rule_count, 0);
}

TEST(a_shy_monster_can_be_given_the_spiders_brain) {
    User *user = builder_of_brains();
    builder_pastes(user,
                   OPEN_ROOM "monsters: [{kind: shy, at: [3.5, 3.5], needs: {hunger: 50}}]\n");
    builder_goes_to(user, SIDE_BRAIN);
    assert_true(brain_requires(table(user), REQUIRES_NEEDS));
    starts_with(user, 0);
    assert_false(brain_requires(table(user), REQUIRES_NEEDS));
}

TEST(only_the_tapped_monsters_brain_is_changed) {
    User *user = builder_of_brains();
    builder_pastes(user, OPEN_ROOM
                   "monsters: [{kind: spider, at: [3.5, 3.5]}, {kind: shy, at: [9.5, 3.5]}]\n");
    builder_goes_to(user, SIDE_BRAIN);
    user_taps_at(user, 1, user_finds_cell(user, user_world(user)->monsters[1].at));
    starts_with(user, EMPTY_STARTER);
    const World *world = user_world(user);
    assert_int_equal(brain_of(world, &world->monsters[0])->rule_count, SPIDER_RULES);
    assert_int_equal(brain_of(world, &world->monsters[1])->rule_count, 0);
}

TEST(the_limits_are_met_kindly) {
    User *user = user_at("moods/flee");
    const View view = app_view(&user->app);
    while (table(user)->rule_count < MOST_RULES) {
        wire_add_rule(lab_subject(view.lab), 1U << ATTACK, NO_GROUP, IDLE, (Conditions){0});
        assert_true(edit_commit(&view));
    }
    drags(user, ID_AT("group", GROUP_ANY), middle(user, ID_AT("brain state", WALK)));
    assert_contains(user_screen_text(user), "128");
    while (table(user)->state_count < MOST_STATES) {
        wire_add_state(lab_subject(view.lab), ACTION_REST, vec(1, 1));
        assert_true(edit_commit(&view));
    }
    user_waits(user, 0);
    taps(user, ID_AT("new state", ACTION_FLEE));
    assert_contains(user_screen_text(user), "32");
    assert_int_equal(table(user)->state_count, MOST_STATES);
}

TEST(tapped_states_fill_the_brain_without_covering_each_other) {
    User *user = builder_of_brains();
    const View view = app_view(&user->app);
    while (table(user)->state_count < MOST_STATES) {
        adds_state(user, ACTION_FLEE);
    }
    for (int i = 0; i < MOST_STATES; i++) {
        const Box box = user_finds(user, ID_AT("brain state", i));
        for (int other = 0; other < i; other++) {
            const Vec2 way = vec_sub(middle(user, ID_AT("brain state", other)), box_centre(box));
            assert_true(fabsf(way.x) >= box_width(box) || fabsf(way.y) >= px(view.ui, 36));
        }
    }
    assert_string_equal(say_state(&view, brain_of_user(user), FLEE), "flee");
    assert_string_equal(say_state(&view, brain_of_user(user), FLEE + 1), "flee 2");
}

TEST(every_sheet_fits_in_every_language) {
    User *user = user_with_flee_when(SENSE_HEALTH_PERCENT);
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

TEST(every_sense_is_found_under_a_topic) {
    User *user = builder_of_brains();
    user_resize(user, 1024, 600);
    drags(user, ID_AT("new arrow", IDLE), middle(user, ID_AT("brain state", HOME)));
    bool is_found[SENSE_COUNT] = {false};
    for (int topic = 1; user_sees(user, ID_AT("topic", topic)); topic++) {
        taps(user, ID_AT("topic", topic));
        for (int language = 0; language < user->app.library->language_count; language++) {
            app_set_language(&user->app, language);
            user_waits(user, 0);
            assert_int_equal(user->app.ui.misfits, 0);
        }
        for (int sense = 0; sense < SENSE_COUNT; sense++) {
            is_found[sense] |= user_sees(user, ID_AT("sense", sense));
        }
    }
    for (int sense = 0; sense < SENSE_COUNT; sense++) {
        assert_int_equal(is_found[sense], (SENSES[sense].requirements & REQUIRES_NEEDS) == 0);
    }
}

// Six states in a ring, and arrows at random. Returns how many labels have their words.
static int check_random_labels(Random *random) {
    enum { STATES = 6, ARROWS = 8 };
    GraphLayout layout = {.count = STATES, .unit = 1};
    for (int i = 0; i < STATES; i++) {
        const Vec2 way = vec_from_degrees(60 * (float)i + random_between(random, -15, 15));
        layout.states[i] = box_around(vec(350 + 280 * way.x, 200 + 170 * way.y), 130, 44);
    }
    ArrowLabel labels[ARROWS];
    for (int i = 0; i < ARROWS; i++) {
        labels[i] = (ArrowLabel){.full_size = vec(random_between(random, 80, 170), 26),
                                 .brief_size = vec(26, 26),
                                 .family = i};
        graph_arrow(&layout, i % STATES, (i + 1 + random_below(random, STATES - 1)) % STATES, 0,
                    labels[i].points);
    }
    place_labels(&(LabelRoom){labels, ARROWS, layout.states, STATES, {0, 0, 700, 400}, 1});
    int full = 0;
    for (int i = 0; i < ARROWS; i++) {
        full += labels[i].is_full;
        for (int state = 0; state < STATES; state++) {
            assert_false(box_overlaps_strictly(labels[i].box, layout.states[state]));
        }
        for (int other = 0; other < i; other++) {
            assert_false(box_overlaps_strictly(labels[i].box, labels[other].box));
        }
    }
    return full;
}

TEST(labels_hide_neither_states_nor_each_other_and_mostly_keep_their_words) {
    Random random = random_seeded(16, 0);
    int full = 0;
    for (int i = 0; i < 50; i++) {
        full += check_random_labels(&random);
    }
    assert_in_range(full, 360, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_gestures_teach_it_to_flee_and_two_more_prove_it),
        cmocka_unit_test(with_a_way_back_it_still_takes_under_ten),
        cmocka_unit_test(coming_back_while_still_hurt_gets_a_hint_that_leads_to_the_rule),
        cmocka_unit_test(a_state_with_no_arrow_gets_a_hint_and_no_star),
        cmocka_unit_test(a_spider_that_flees_unhurt_loses),
        cmocka_unit_test(a_finger_can_do_it),
        cmocka_unit_test(the_keyboard_can_do_it),
        cmocka_unit_test(a_state_is_moved_named_and_given_another_job),
        cmocka_unit_test(a_removed_state_takes_its_arrows_along_and_undo_brings_them_back),
        cmocka_unit_test(a_new_state_joins_the_groups),
        cmocka_unit_test(a_condition_is_slid_and_turned_round),
        cmocka_unit_test(a_hidden_rule_is_pointed_out_until_it_is_moved_up),
        cmocka_unit_test(a_guard_dog_is_built_from_nothing_and_does_its_job),
        cmocka_unit_test(the_brain_is_part_of_the_creation_on_every_side),
        cmocka_unit_test(why_and_why_not_answer_for_a_childs_own_rule),
        cmocka_unit_test(an_arrow_is_tapped_anywhere_along_its_length),
        cmocka_unit_test(one_cell_is_not_cells),
        cmocka_unit_test(every_starter_can_be_picked),
        cmocka_unit_test(a_shy_monster_can_be_given_the_spiders_brain),
        cmocka_unit_test(only_the_tapped_monsters_brain_is_changed),
        cmocka_unit_test(the_limits_are_met_kindly),
        cmocka_unit_test(tapped_states_fill_the_brain_without_covering_each_other),
        cmocka_unit_test(every_sheet_fits_in_every_language),
        cmocka_unit_test(every_sense_is_found_under_a_topic),
        cmocka_unit_test(labels_hide_neither_states_nor_each_other_and_mostly_keep_their_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
