// The brain editor in a puzzle: by mouse, by touch and by keyboard alone.
#include "support/builder.h"
#include "support/folder.h"
#include "support/saves.h"
#include "support/stage_user.h"
#include "support/windows.h"
#include "views/brain/desk.h"
#include "views/puzzle/solving.h"

#include <stdio.h>

enum { NAP, AWAKE };

// The hero comes close, and leaves again. `goals` follow the first, which is to wake up.
static User *at_puzzle(const char *rules, const char *goals, const char *offers) {
    char text[2000];
    snprintf(text, sizeof text,
             "format: 1\nseconds: 8\nmap: |\n  .........\n  .........\n  .........\n"
             "hero: {at: [1.5, 1.5]}\n"
             "monsters: [{kind: pupil, at: [7.5, 1.5], set: {aggro: 0, hearing: 2}}]\n"
             "kinds: {pupil: {based_on: spider, label: Webby, brain: mine}}\n"
             "brains:\n  mine:\n    states:\n"
             "      nap: {action: guard, place: [0.1, 0.5]}\n"
             "      awake: {action: stare, place: [0.9, 0.5]}\n"
             "    rules: [%s]\n"
             "page: {title: Wake up, text: Wake it., instruments: [brain_editor]}\n"
             "challenge:\n  text: Wake it.\n"
             "  goals: [{label: Awake, when: [in awake, distance < 2.1], hold: 0.6}%s]\n"
             "  wrong_ways: [{when: [in awake, distance > 5], then: end, say: Too far.}]\n"
             "puzzle:\n  offers: {%s}\n  solution: {rules: []}\n  trials:\n"
             "    - script: [{t: 1, run_to: [6, 1.5]}, {t: 4, run_to: [4, 1.5]}]\n"
             "    - script: [{t: 2, run_to: [6, 1.5]}, {t: 5, run_to: [4, 1.5]}]\n",
             rules, goals, offers);
    folder_put("puzzle.yaml", text);
    User *user = user_starts("saves");
    user_drops(user, "puzzle.yaml");
    user_waits(user, 0.6f);
    return user;
}

#define AND_NAPS_AGAIN ", {label: Asleep, when: [in nap, distance > 3, hero_still, switches > 1]}"

static const BrainFile *brain(User *user) {
    const View view = app_view(&user->app);
    return open_brain(&view);
}

static const Rule *rule(User *user, int index) {
    assert_in_range(index, 0, brain(user)->table.rule_count - 1);
    return &brain(user)->table.rules[index];
}

static Vec2 middle(const User *user, const char *name, int index) {
    return box_centre(user_finds(user, ID_AT(name, index)));
}

static void draws_arrow(User *user, int from, int to) {
    user_drags(user, middle(user, "new arrow", from), middle(user, "brain state", to));
    user_waits(user, 0.5f);
}

static void clicks(User *user, UiId id) {
    user_clicks(user, id);
    user_waits(user, 0.5f);
}

static void enters(User *user, UiId id) {
    user_tabs_to(user, id);
    user_presses(user, SDLK_RETURN);
}

static bool is_solved(User *user) {
    user_waits(user, 0.6f);
    return user->app.lab.editing->is_solved;
}

static bool reads(User *user, const char *words) {
    return strstr(user_screen_text(user), words) != NULL;
}

TEST(one_drag_solves_the_first_puzzle) {
    User *user = at_puzzle("", "", "senses: [hears_hero]");
    assert_false(is_solved(user));
    draws_arrow(user, NAP, AWAKE);
    assert_true(is_solved(user));
    assert_true(reads(user, "hears you"));
    assert_false(user_sees(user, ID("close sheet")));
    assert_false(user_sees(user, ID("brain hint"))); // about the last state
}

// Its companion says a line, so lines are on offer. That opens no sheet over the first success.
TEST(the_lessons_begin_with_one_drag_and_a_way_back) {
    User *user = user_at("teach/wake");
    draws_arrow(user, NAP, AWAKE);
    assert_true(is_solved(user));
    assert_false(user_sees(user, ID("close sheet")));
    clicks(user, ID("next"));
    assert_false(is_solved(user));
    draws_arrow(user, AWAKE, NAP);
    clicks(user, ID_AT("sense", SENSE_HEARS_HERO));
    user_waits(user, 2);
    assert_false(is_solved(user));
    assert_true(reads(user, "nods"));
}

TEST(a_finger_may_start_on_the_state_and_stop_short) {
    User *user = at_puzzle("", "", "senses: [hears_hero]");
    const Box target = user_finds(user, ID_AT("brain state", AWAKE));
    const Vec2 from = middle(user, "brain state", NAP);
    const Vec2 to = vec(target.x0 - 15, from.y);
    user_finger(user, 1, GOES_DOWN, from);
    user_finger(user, 1, MOVES, vec_mix(from, to, 0.5f));
    user_finger(user, 1, MOVES, to);
    user_finger(user, 1, GOES_UP, to);
    assert_true(is_solved(user));
}

TEST(two_taps_do_it_too) {
    User *user = at_puzzle("", "", "senses: [hears_hero]");
    user_touches(user, ID_AT("new arrow", NAP));
    user_touches(user, ID_AT("brain state", AWAKE));
    assert_true(is_solved(user));
}

TEST(the_keyboard_builds_a_way_there_and_back) {
    User *user = at_puzzle("", AND_NAPS_AGAIN, "senses: [hears_hero]");
    enters(user, ID_AT("new arrow", NAP));
    user_presses(user, SDLK_RETURN);
    assert_false(is_solved(user));
    assert_true(reads(user, "way out"));
    enters(user, ID_AT("new arrow", AWAKE));
    user_presses(user, SDLK_RETURN);
    user_presses(user, SDLK_TAB);
    user_presses(user, SDLK_RETURN);
    assert_int_equal(rule(user, 0)->when.each[0].test, TEST_NO);
    assert_true(is_solved(user));

    enters(user, ID_AT("wire", AWAKE * MOST_STATES + NAP));
    user_presses(user, SDLK_ESCAPE);
    assert_false(user_sees(user, ID("close sheet")));
    enters(user, ID_AT("wire", AWAKE * MOST_STATES + NAP));
    user_presses(user, SDLK_DELETE);
    assert_int_equal(brain(user)->table.rule_count, 1);
    builder_presses_ctrl(user, SDLK_z);
    assert_true(is_solved(user));
}

TEST(only_what_is_on_offer_shows) {
    User *user = at_puzzle("", "", "senses: [hears_hero, distance]");
    assert_false(user_sees(user, ID_AT("group", GROUP_ANY)));
    assert_false(user_sees(user, ID_AT("new state", ACTION_STARE)));
    clicks(user, ID_AT("brain state", NAP));
    static const char *const ABSENT[] = {"state job",  "state remove", "state wary", "state name",
                                         "state loop", "says",         "counts",     "calls"};
    for (int i = 0; i < COUNT_OF(ABSENT); i++) {
        assert_false(user_sees(user, ID(ABSENT[i])));
    }
    clicks(user, ID("close sheet"));
    draws_arrow(user, NAP, NAP);
    assert_false(user_sees(user, ID("close sheet")));
    draws_arrow(user, NAP, AWAKE);
    for (Sense sense = 0; sense < SENSE_COUNT; sense++) {
        assert_int_equal(user_sees(user, ID_AT("sense", (int)sense)),
                         sense == SENSE_HEARS_HERO || sense == SENSE_DISTANCE);
    }
    user = at_puzzle("", "", "senses: [hears_hero], actions: [flee]");
    assert_true(user_sees(user, ID_AT("new state", ACTION_FLEE)));
    assert_false(user_sees(user, ID_AT("new state", ACTION_REST)));
}

TEST(a_number_is_set_step_by_step) {
    User *user = at_puzzle("", "", "senses: [distance]");
    draws_arrow(user, NAP, AWAKE);
    user_touches(user, ID("limit less"));
    user_touches(user, ID("limit less"));
    assert_near(rule(user, 0)->when.each[0].right.number, 2, 0);
    user_touches(user, ID("limit more"));
    assert_near(rule(user, 0)->when.each[0].right.number, 2.5f, 0);
}

TEST(a_fault_is_pointed_out_only_when_the_child_asks_and_until_it_is_mended) {
    User *user = at_puzzle("{from: nap, to: awake, when: [hears_hero, not hears_hero]}", "", "");
    assert_false(user_sees(user, ID("brain hint")));
    clicks(user, ID("look over"));
    assert_true(reads(user, "never true"));
    clicks(user, ID("brain hint"));
    clicks(user, ID_AT("leave out", 1));
    assert_true(is_solved(user));
    assert_false(user_sees(user, ID("brain hint")));
}

// Nothing in the table says that these two are true at once.
TEST(a_run_that_flickers_is_evidence) {
    User *user = at_puzzle("{from: nap, to: awake, when: hears_hero}, "
                           "{from: awake, to: nap, when: distance < 4}",
                           "", "");
    assert_int_equal(brain_hints(&brain(user)->table).count, 0);
    clicks(user, ID("look over"));
    assert_true(reads(user, "flickers"));
}

TEST(the_rules_of_a_state_are_put_in_another_order) {
    User *user = at_puzzle("{from: nap, to: nap, when: distance < 4, stay: true}, "
                           "{from: awake, to: nap, when: distance > 4}, "
                           "{from: nap, to: awake, when: distance < 2}",
                           "", "");
    assert_false(is_solved(user));
    clicks(user, ID_AT("brain state", NAP));
    user_touches(user, ID_AT("move rule", 2));
    assert_int_equal(rule(user, 0)->to, AWAKE);
    assert_true(is_solved(user));
}

TEST(a_hit_is_never_missed_and_other_rules_wait_for_a_thought) {
    User *user = at_puzzle("", "", "senses: [was_hit, hears_hero]");
    draws_arrow(user, NAP, AWAKE);
    clicks(user, ID_AT("sense", SENSE_WAS_HIT));
    assert_true(rule(user, 0)->every_tick);
    clicks(user, ID_AT("wire", NAP * MOST_STATES + AWAKE));
    clicks(user, ID("condition"));
    clicks(user, ID_AT("sense", SENSE_HEARS_HERO));
    assert_false(rule(user, 0)->every_tick);
}

TEST(a_loop_counts_knocks_and_a_rule_speaks) {
    User *user = at_puzzle("", "", "senses: [knock, count], also: [count, say, calls]");
    draws_arrow(user, NAP, NAP);
    clicks(user, ID_AT("sense", SENSE_KNOCK));
    assert_true(rule(user, 0)->from == 1U << NAP && rule(user, 0)->to == NAP);
    assert_int_equal(rule(user, 0)->extras.count, COUNT_ADD);
    builder_types(user, ID("says"), "Who is there?");
    assert_contains(brain_line(brain(user), rule(user, 0)->extras.line), "Who is there?");
    clicks(user, ID("close sheet"));
    assert_true(reads(user, "Who is"));

    clicks(user, ID_AT("brain state", AWAKE));
    clicks(user, ID_AT("counts", COUNT_RESET));
    clicks(user, ID("calls"));
    assert_int_equal(brain(user)->table.extras[AWAKE].count, COUNT_RESET);
    assert_int_equal(brain(user)->table.calling, 1U << AWAKE);
    clicks(user, ID("close sheet"));
    draws_arrow(user, NAP, AWAKE);
    clicks(user, ID_AT("sense", SENSE_OWN_COUNT));
    clicks(user, ID("exactly"));
    assert_int_equal(rule(user, 0)->when.each[0].test, TEST_EQUAL);
    clicks(user, ID("close sheet"));
    clicks(user, ID_AT("brain state", AWAKE));
    enters(user, ID("state loop"));
    user_presses(user, SDLK_RETURN);
    assert_true(rule(user, 0)->from == 1U << AWAKE && rule(user, 0)->to == AWAKE);
}

TEST(a_double_tap_makes_one_state) {
    User *user = at_puzzle("", "", "senses: [hears_hero], actions: [dance]");
    user_double_clicks_at(user, middle(user, "new state", ACTION_DANCE), 0.15f);
    assert_int_equal(brain(user)->table.state_count, 3);
    user_waits(user, 0.6f);
    user_clicks(user, ID_AT("new state", ACTION_DANCE));
    assert_int_equal(brain(user)->table.state_count, 4);
}

TEST(a_sheet_hides_no_state_if_it_can_and_stays_put) {
    User *user = at_puzzle("", "", "senses: [hears_hero]");
    clicks(user, ID_AT("brain state", NAP));
    const Box first = user_finds(user, ID("sheet paper"));
    assert_false(box_overlaps(first, user_finds(user, ID_AT("brain state", NAP))));
    assert_false(box_overlaps(first, user_finds(user, ID_AT("brain state", AWAKE))));
    clicks(user, ID_AT("brain state", AWAKE));
    assert_near(user_finds(user, ID("sheet paper")).x0, first.x0, 0);
    assert_near(user_finds(user, ID("sheet paper")).y0, first.y0, 0);
}

TEST(words_say_foe_where_a_foe_is_meant) {
    User *user = user_at("teach/watch");
    clicks(user, ID_AT("new state", ACTION_CHASE));
    clicks(user, ID_AT("brain state", brain(user)->table.state_count - 1));
    assert_true(reads(user, "its foe"));

    user = builder_in(NULL);
    builder_goes_to(user, SIDE_BRAIN);
    const Condition sees = {sense_term(SENSE_SEES_HERO), .test = TEST_YES};
    const View view = app_view(&user->app);
    assert_string_equal(say_briefly(&view, &sees), "sees you");
    builder_pastes(user,
                   "map: |\n  ......\nhero: {at: [1.5, 0.5]}\n"
                   "monsters: [{kind: spider, at: [2.5, 0.5]}, {kind: buddy, at: [5.5, 0.5]}]\n");
    assert_string_equal(say_briefly(&view, &sees), "sees its foe");
    assert_string_equal(say_condition(&view, &sees), "It sees its foe.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(one_drag_solves_the_first_puzzle),
        cmocka_unit_test(the_lessons_begin_with_one_drag_and_a_way_back),
        IN_FOLDER(a_finger_may_start_on_the_state_and_stop_short),
        IN_FOLDER(two_taps_do_it_too),
        IN_FOLDER(the_keyboard_builds_a_way_there_and_back),
        IN_FOLDER(only_what_is_on_offer_shows),
        IN_FOLDER(a_number_is_set_step_by_step),
        IN_FOLDER(a_fault_is_pointed_out_only_when_the_child_asks_and_until_it_is_mended),
        IN_FOLDER(a_run_that_flickers_is_evidence),
        IN_FOLDER(the_rules_of_a_state_are_put_in_another_order),
        IN_FOLDER(a_hit_is_never_missed_and_other_rules_wait_for_a_thought),
        IN_FOLDER(a_loop_counts_knocks_and_a_rule_speaks),
        cmocka_unit_test(a_double_tap_makes_one_state),
        cmocka_unit_test(a_sheet_hides_no_state_if_it_can_and_stays_put),
        cmocka_unit_test(words_say_foe_where_a_foe_is_meant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
