// The arena is worth thinking about, and a child can climb its ladder. docs/arena.md has the
// method. An argument makes the search that many times as long, and prints what it has found.
#include "sim/actions.h"
#include "support/check.h"
#include "support/matches.h"
#include "support/scenes.h"

#include <stdio.h>
#include <stdlib.h>

enum { WANDERER, COLLECTOR, GATHERER, RAIDER, KEEPER };

static int effort = 1;

#define STATES                                                                                     \
    "states: {fetch: {action: fetch_gem}, bring: {action: bring_home}, raid: {action: raid},"      \
    " chase: {action: chase, hunting: true}, bump: {action: attack, hunting: true},"               \
    " guard: {action: guard}}\nrules:\n"

// One brain that grows. The first five beat the rivals, in their order.
static const char *const ANSWERS[] = {
    STATES "- {from: fetch, to: bring, when: carries_gem}\n"
           "- {from: bring, to: fetch, when: done}",
    STATES "- {from: [fetch, raid], to: bring, when: carries_gem}\n"
           "- {from: bring, to: fetch, when: done}\n"
           "- {from: fetch, to: raid, when: their_gems >= 1}",
    STATES "- {from: [fetch, raid], to: bring, when: carries_gem}\n"
           "- {from: [bring, chase, bump], to: fetch, when: done}\n"
           "- {from: fetch, to: raid, when: their_gems >= 1}\n"
           "- {from: [fetch, raid], to: chase, when: sees_carrier}\n"
           "- {from: chase, to: bump, when: foe_in_reach}",
    STATES "- {from: fetch, to: bring, when: carries_gem}\n"
           "- {from: bring, to: guard, when: [done, shirt <= 1]}\n"
           "- {from: [bring, chase, bump], to: fetch, when: done}\n"
           "- {from: [fetch, guard], to: chase, when: sees_carrier}\n"
           "- {from: chase, to: bump, when: foe_in_reach}",
    STATES "- {from: fetch, to: bring, when: carries_gem}\n"
           "- {from: [bring, chase, bump], to: fetch, when: done}\n"
           "- {from: fetch, to: chase, when: sees_carrier}\n"
           "- {from: chase, to: bump, when: foe_in_reach}",
};

static void assert_wins_from_both_ends(const Brain *own, int rival) {
    const Brain foe = rival_brain(rival);
    const int leads[] = {match_lead(own, &foe, 0, false), match_lead(own, &foe, 0, true)};
    if (leads[0] <= 0 || leads[1] <= 0) {
        fail_msg("against %s it leads by %d and %d", rival_name(rival), leads[0], leads[1]);
    }
}

// With other seeds than the arena's, so that it is no stroke of luck.
static double usual_lead(const Brain *own, int rival) {
    const Brain foe = rival_brain(rival);
    const int matches = 20 * min_int(effort, 10);
    int sum = 0;
    for (int i = 0; i < matches; i++) {
        sum += match_lead(own, &foe, 1 + (uint32_t)i, i % 2 == 1);
    }
    return (double)sum / matches;
}

TEST(the_rivals_use_only_what_a_child_is_offered) {
    for (int rival = 0; rival < RIVAL_COUNT; rival++) {
        const Brain brain = rival_brain(rival);
        for (int state = 0; state < brain.state_count; state++) {
            const Action action = brain.actions[state];
            assert_true(arena_offers()->actions[action]);
            assert_int_equal(state_in(state, brain.hunting), ACTIONS[action].is_hunting);
        }
        for (const Rule *rule = brain.rules; rule < brain.rules + brain.rule_count; rule++) {
            assert_false(rule->every_tick || rule->calls);
            for (int i = 0; i < rule->when.count; i++) {
                assert_int_equal(rule->when.each[i].left.kind, TERM_SENSE);
                assert_true(arena_offers()->senses[rule->when.each[i].left.index]);
            }
        }
    }
}

TEST(each_rival_beats_the_one_before_and_the_last_three_form_a_ring) {
    for (int winner = COLLECTOR; winner <= RIVAL_COUNT; winner++) {
        const Brain brain = rival_brain(winner < RIVAL_COUNT ? winner : GATHERER);
        const double lead = usual_lead(&brain, winner - 1);
        assert_wins_from_both_ends(&brain, winner - 1);
        assert_between(lead, 2, INFINITY);
        if (effort > 1) {
            printf("# %s is beaten by %.1f gems\n", rival_name(winner - 1), lead);
        }
    }
}

TEST(a_short_brain_beats_each_rival_and_the_one_before_it_does_not) {
    for (int rival = 0; rival < RIVAL_COUNT; rival++) {
        const Brain answer = brain_from(ANSWERS[rival]);
        assert_between(answer.rule_count, 2, 5);
        assert_wins_from_both_ends(&answer, rival);
        assert_between(usual_lead(&answer, rival), 2, INFINITY);
        if (rival > 0) {
            const Brain before = brain_from(ANSWERS[rival - 1]);
            assert_between(usual_lead(&before, rival), -INFINITY, 2);
        }
    }
}

TEST(no_single_action_wins_anything) {
    for (Action action = 0; action < ACTION_LIE_LOW; action++) {
        const Brain idle = {.state_count = 1, .actions = {action}};
        for (int rival = 0; rival < RIVAL_COUNT; rival++) {
            const Brain foe = rival_brain(rival);
            const World *world = play_match(&idle, &foe, 0, (action + (unsigned)rival) % 2 == 1);
            assert_int_equal(match_winner(world), 1);
        }
    }
}

TEST(hiding_with_a_lead_wins_nothing) {
    const Brain hider = brain_from(
        "states: {get: {action: fetch_gem}, bring: {action: bring_home}, hide: {action: take_cover}}\n"
        "rules: [{from: get, to: bring, when: done}, {from: bring, to: hide, when: [done, ahead]},"
        " {from: bring, to: get, when: done}]");
    assert_between(usual_lead(&hider, WANDERER), -INFINITY, 0);
    for (int rival = COLLECTOR; rival < RIVAL_COUNT; rival++) {
        assert_between(usual_lead(&hider, rival), -INFINITY, -5);
    }
}

// It brings one gem home, and from then on only keeps the others from scoring.
static const char SPOILSPORT[] = STATES "- {from: fetch, to: bring, when: done}\n"
                                        "- {from: [bring, bump], to: chase, when: done}\n"
                                        "- {from: chase, to: bump, when: foe_in_reach}";

// From the spoilsport, a loop with a spare rule, a raider, and from a brain that was put together
// by chance.
static int best_lead_of_three_rules(int rival, int tries) {
    const Brain foe = rival_brain(rival);
    Random random = random_seeded(1, (uint32_t)rival);
    Brain starts[] = {brain_from(SPOILSPORT), brain_from(ANSWERS[0]), brain_from(ANSWERS[1]),
                      random_arena_brain(&random, 3)};
    starts[1].rule_count = 3;
    int best = INT32_MIN;
    for (int i = 0; i < COUNT_OF(starts); i++) {
        int lead = 0;
        const Brain found = climb_against(&foe, &starts[i], &random, tries, &lead);
        best = max_int(best, lead);
        if (effort > 1) {
            printf("# against %s, with a lead of %d:\n", rival_name(rival), lead);
            print_arena_brain(&found);
        }
    }
    return best;
}

TEST(no_brain_of_three_rules_beats_the_third_rival) {
    assert_between(best_lead_of_three_rules(GATHERER, 80 * effort), -INFINITY, -5);
}

// So the search is able to find what is there.
TEST(the_same_search_teaches_a_loop_to_beat_the_second_rival) {
    const Brain foe = rival_brain(COLLECTOR);
    Brain loop = brain_from(ANSWERS[0]);
    loop.rule_count = 3;
    Random random = random_seeded(1, 0);
    int lead = 0;
    climb_against(&foe, &loop, &random, 100, &lead);
    assert_between(lead, 1, INFINITY);
}

int main(int count, char **words) {
    effort = count > 1 ? clamp_int((int)strtol(words[1], NULL, 10), 1, 10000) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rivals_use_only_what_a_child_is_offered),
        cmocka_unit_test(each_rival_beats_the_one_before_and_the_last_three_form_a_ring),
        cmocka_unit_test(a_short_brain_beats_each_rival_and_the_one_before_it_does_not),
        cmocka_unit_test(no_single_action_wins_anything),
        cmocka_unit_test(hiding_with_a_lead_wins_nothing),
        cmocka_unit_test(no_brain_of_three_rules_beats_the_third_rival),
        cmocka_unit_test(the_same_search_teaches_a_loop_to_beat_the_second_rival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
