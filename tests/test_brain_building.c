// Brains that are built in the workshop.
#include "support/wiring.h"

enum { EMPTY_STARTER = 3 };

static User *builder_of_brains(void) {
    User *user = builder_in(NULL);
    builder_goes_to(user, SIDE_BRAIN);
    return user;
}

static void begins_with(User *user, int starter) {
    wiring_taps(user, ID_AT("sheet", SHEET_STARTERS));
    wiring_taps(user, ID_AT("starter", starter));
}

static void joins(User *user, int from, int to, Sense sense) {
    if (user_sees(user, ID("close sheet"))) {
        wiring_closes_sheet(user);
    }
    wiring_drags(user, ID_AT("brain state", from), wiring_middle(user, ID_AT("brain state", to)));
    builder_picks(user, ID_AT("sense", (int)sense));
}

// The answer in the teacher's note.
TEST(a_guard_dog_is_built_from_nothing_and_does_its_job) {
    enum { DOG_IDLE, DOG_CHASE, DOG_HOME };
    User *user = builder_of_brains();
    begins_with(user, EMPTY_STARTER);
    wiring_adds_state(user, ACTION_CHASE);
    wiring_adds_state(user, ACTION_GO_HOME);
    const Vec2 place = wiring_brain(user)->states[DOG_IDLE].place;
    joins(user, DOG_IDLE, DOG_CHASE, SENSE_SEES_HERO);
    assert_near(vec_distance(wiring_brain(user)->states[DOG_IDLE].place, place), 0, 0);
    joins(user, DOG_CHASE, DOG_HOME, SENSE_SEES_HERO);
    wiring_taps(user, ID_AT("opposite", 0));
    joins(user, DOG_HOME, DOG_IDLE, SENSE_DONE);
    assert_false(user_sees(user, ID("brain hint")));

    const Actor *dog = lab_monster(&user->app.lab);
    wiring_drags(user, ID("hero"), user_finds_cell(user, vec_add(dog->at, vec(-2, 0))));
    user_lets_pass(user, 1);
    assert_int_equal(lab_monster(&user->app.lab)->state, DOG_CHASE);
    wiring_drags(user, ID("hero"), user_finds_cell(user, vec(1.5f, 1.5f)));
    user_lets_pass(user, 10);
    assert_int_equal(lab_monster(&user->app.lab)->state, DOG_IDLE);
}

TEST(the_brain_is_part_of_the_creation_on_every_side) {
    User *user = builder_of_brains();
    wiring_taps(user, ID_AT("new state", ACTION_FLEE));
    joins(user, CHASE, FLEE, SENSE_HEALTH_PERCENT);
    assert_contains(builder_text(user), "when: [health_percent <= 75]");
    builder_goes_to(user, SIDE_MAP);
    wiring_taps(user, ID("undo"));
    wiring_taps(user, ID("undo"));
    assert_null(strstr(builder_text(user), "brains"));
    builder_goes_to(user, SIDE_BRAIN);
    assert_false(user_sees(user, ID_AT("brain state", FLEE)));
    wiring_taps(user, ID("redo"));
    assert_true(user_sees(user, ID_AT("brain state", FLEE)));
}

TEST(every_starter_can_be_picked) {
    static const char *const FIRST_STATES[] = {"idle", "defend", "rest"};
    User *user = builder_of_brains();
    for (int i = COUNT_OF(FIRST_STATES) - 1; i >= 0; i--) {
        begins_with(user, i);
        assert_string_equal(wiring_brain(user)->names[0].name, FIRST_STATES[i]);
    }
    begins_with(user, EMPTY_STARTER);
    assert_int_equal(wiring_table(user)->state_count, 1);
    assert_int_equal(wiring_table(user)->rule_count, 0);
}

TEST(a_shy_monster_can_be_given_the_spiders_brain) {
    User *user = builder_of_brains();
    builder_pastes(user,
                   OPEN_ROOM "monsters: [{kind: shy, at: [3.5, 3.5], needs: {hunger: 50}}]\n");
    builder_goes_to(user, SIDE_BRAIN);
    assert_true(brain_requires(wiring_table(user), REQUIRES_NEEDS));
    begins_with(user, 0);
    assert_false(brain_requires(wiring_table(user), REQUIRES_NEEDS));
}

TEST(only_the_tapped_monsters_brain_is_changed) {
    User *user = builder_of_brains();
    builder_pastes(user, OPEN_ROOM
                   "monsters: [{kind: spider, at: [3.5, 3.5]}, {kind: shy, at: [9.5, 3.5]}]\n");
    builder_goes_to(user, SIDE_BRAIN);
    user_taps_at(user, 1, user_finds_cell(user, user_world(user)->monsters[1].at));
    begins_with(user, EMPTY_STARTER);
    const World *world = user_world(user);
    assert_int_equal(brain_of(world, &world->monsters[0])->rule_count, SPIDER_RULES);
    assert_int_equal(brain_of(world, &world->monsters[1])->rule_count, 0);
}

TEST(tapped_states_fill_the_brain_without_covering_each_other) {
    User *user = builder_of_brains();
    const View view = app_view(&user->app);
    while (wiring_table(user)->state_count < MOST_STATES) {
        wiring_adds_state(user, ACTION_FLEE);
    }
    for (int i = 0; i < MOST_STATES; i++) {
        const Box box = user_finds(user, ID_AT("brain state", i));
        for (int other = 0; other < i; other++) {
            const Vec2 way =
                vec_sub(wiring_middle(user, ID_AT("brain state", other)), box_centre(box));
            assert_true(fabsf(way.x) >= box_width(box) || fabsf(way.y) >= px(view.ui, 36));
        }
    }
    assert_string_equal(say_state(&view, wiring_brain(user), FLEE), "flee");
    assert_string_equal(say_state(&view, wiring_brain(user), FLEE + 1), "flee 2");
}

TEST(every_sense_is_found_under_a_topic) {
    User *user = builder_of_brains();
    user_resize(user, 1024, 600);
    wiring_drags(user, ID_AT("new arrow", IDLE), wiring_middle(user, ID_AT("brain state", HOME)));
    bool is_found[SENSE_COUNT] = {false};
    for (int topic = 1; user_sees(user, ID_AT("topic", topic)); topic++) {
        wiring_taps(user, ID_AT("topic", topic));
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
        assert_int_equal(is_found[sense],
                         (SENSES[sense].requirements & (REQUIRES_NEEDS | REQUIRES_MATCH)) == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guard_dog_is_built_from_nothing_and_does_its_job),
        cmocka_unit_test(the_brain_is_part_of_the_creation_on_every_side),
        cmocka_unit_test(every_starter_can_be_picked),
        cmocka_unit_test(a_shy_monster_can_be_given_the_spiders_brain),
        cmocka_unit_test(only_the_tapped_monsters_brain_is_changed),
        cmocka_unit_test(tapped_states_fill_the_brain_without_covering_each_other),
        cmocka_unit_test(every_sense_is_found_under_a_topic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
