// No brain can hang or crash the program: random ones run on every body, are drawn and explained,
// and are edited at random.
#include "sim/actions.h"
#include "sim/brain_hints.h"
#include "sim/snapshot.h"
#include "support/check.h"
#include "support/random_brains.h"
#include "support/stage_user.h"
#include "views/brain/desk.h"
#include "views/brain/sentences.h"
#include "views/explain.h"

enum { ROUNDS = 12, TICKS_IN_A_ROUND = 40, EDITS = 150 };

static void assert_is_said(const char *text) {
    assert_non_null(text);
    assert_null(strchr(text, '{'));
}

static void explain_all(const View *view) {
    const Actor *monster = lab_monster(view->lab);
    const Brain *brain = brain_of(lab_world(view->lab), monster);
    assert_is_said(explain_why(view, monster));
    for (int i = 0; i < brain->rule_count; i++) {
        assert_is_said(say_conditions(view, &brain->rules[i].when));
        if (state_in(monster->state, brain->rules[i].from)) {
            assert_is_said(explain_why_not(view, monster, i));
        }
    }
}

static void describe(User *user) {
    app_describe(&user->app, vec(1280, 720), user->seconds, 0);
}

// What really happened must never be something that a hint calls impossible.
static void check_hints(const Lab *lab) {
    const Hints hints = brain_hints(brain_of(lab_world(lab), lab_monster(lab)));
    const Events events = history_events_from(lab->history, 0);
    for (const Event *event = events.events; event && event < events.events + events.count;
         event++) {
        for (int i = 0; event->kind == EVENT_STATE && event->rule != NO_RULE && i < hints.count;
             i++) {
            const int happened[] = {[HINT_UNREACHED] = event->to,
                                    [HINT_NO_WAY_OUT] = event->from,
                                    [HINT_HIDDEN] = event->rule};
            if (hints.each[i].kind != HINT_FLICKERS) { // which calls nothing impossible
                assert_int_not_equal(happened[hints.each[i].kind], hints.each[i].subject);
            }
        }
    }
}

static void play(User *user, Random *random) {
    Lab *lab = &user->app.lab;
    const View view = app_view(&user->app);
    const World *world = lab_world(lab);
    for (int round = 0; round < ROUNDS; round++) {
        if (world->hero.is_present) {
            lab_act(lab, random_move(world, random));
        }
        run_on(lab->history, seconds_of(TICKS_IN_A_ROUND));
        assert_false(map_stops_feet(&world->map, cell_at(lab_monster(lab)->at)));
        explain_all(&view);
        const int count = brain_of(world, lab_monster(lab))->state_count;
        lab->tab = (Tab)random_below(random, TAB_GUESS + 1);
        lab->inspection =
            (Inspection){true, random_below(random, count), random_below(random, count)};
        describe(user);
    }
    check_hints(lab);
    const uint64_t hash = world_hash(world);
    history_seek(lab->history, 0);
    history_seek(lab->history, history_last_tick(lab->history));
    assert_int_equal(world_hash(world), hash);
}

TEST(any_brain_runs_on_any_body) {
    const Names kinds = bestiary_kinds(&test_library()->bestiary);
    for (int i = 0; i < kinds.count; i++) {
        Random random = random_seeded(7, (uint32_t)i);
        play(user_with(random_brain_scene(&random, names_at(kinds, i), i % 16 == 0)), &random);
    }
}

static void edit_a_rule(const View *view, Random *random, const Brain *brain) {
    const int rule = random_below(random, brain->rule_count);
    const int kind = random_below(random, 3);
    if (kind == 0) {
        wire_remove_rule(lab_subject(view->lab), rule);
        assert_true(edit_commit(view));
    } else if (kind == 1) {
        wire_move_rule(lab_subject(view->lab), rule, random_below(random, brain->rule_count));
        assert_true(edit_commit(view));
    } else {
        wire_set_conditions(lab_subject(view->lab), rule,
                            brain->rules[random_below(random, brain->rule_count)].when);
        assert_true(edit_commit(view));
    }
}

static void add_a_rule(const View *view, Random *random, const Brain *brain) {
    Condition offers[SENSE_COUNT];
    const Condition offer = offers[random_below(random, offered_conditions(view, offers))];
    const Group group = (Group)random_below(random, GROUP_COUNT);
    const StateSet from = group_states(brain, group);
    const int to = random_below(random, brain->state_count);
    const StateSet sources = from & ~(1U << to);
    wire_add_rule(lab_subject(view->lab), from, group, to,
                  (Conditions){{condition_opposite(offer)}, 1});
    assert_true(edit_commit(view));
    const Rule *rule = &open_brain(view)->table.rules[0];
    assert_int_equal(rule->from & ~(1U << to), sources);
    assert_true(same_term(rule->when.each[0].left, offer.left));
    assert_int_equal(condition_opposite(rule->when.each[0]).test, offer.test);
}

static void edit_at_random(const View *view, Random *random) {
    const Brain *brain = &open_brain(view)->table;
    const int state = random_below(random, brain->state_count);
    const Action action = (Action)random_below(random, ACTION_COUNT);
    const int kind = random_below(random, 8);
    if (kind == 0 && brain->state_count < MOST_STATES) {
        wire_add_state(lab_subject(view->lab), action, vec(random_between(random, 0, 1), 1));
        assert_true(edit_commit(view));
    } else if (kind == 1 && brain->state_count > 1) {
        wire_remove_state(lab_subject(view->lab), state);
        assert_true(edit_commit(view));
    } else if (kind == 2) {
        wire_set_action(lab_subject(view->lab), state, action);
        assert_true(edit_commit(view));
    } else if (kind == 3) {
        wire_set_hunting(lab_subject(view->lab), state, !state_in(state, brain->hunting));
        assert_true(edit_commit(view));
    } else if (kind == 4) {
        wire_start_in(lab_subject(view->lab), state);
        assert_true(edit_commit(view));
    } else if (kind == 5 && brain->rule_count > 0) {
        edit_a_rule(view, random, brain);
    } else {
        add_a_rule(view, random, brain);
    }
}

TEST(no_edit_is_refused_while_the_scene_runs) {
    User *user = user_at("moods/flee");
    const View view = app_view(&user->app);
    const Names brains = bestiary_brains(&test_library()->bestiary);
    Random random = random_seeded(8, 0);
    for (int i = 0; i < EDITS; i++) {
        if (i % 30 == 0) {
            const int starter = i / 30 % (brains.count + 1);
            wire_start_from(lab_subject(view.lab),
                            starter < brains.count ? names_at(brains, starter) : NULL);
            assert_true(edit_commit(&view));
        }
        edit_at_random(&view, &random);
        lab_act(view.lab, random_move(lab_world(view.lab), &random));
        run_on(view.lab->history, 0.2f);
        *brain_editing_of(view.lab) =
            (BrainEditing){(Sheet)(i % SHEET_COUNT), .state = i % 9, .rule = i % 11};
        describe(user);
        assert_null(strstr(user_screen_text(user), "does not work"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_brain_runs_on_any_body),
        cmocka_unit_test(no_edit_is_refused_while_the_scene_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
