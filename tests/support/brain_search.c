#include "brain_search.h"

#include "check.h"
#include "content/yaml/tree.h"
#include "sim/actions.h"

#include <math.h>
#include <string.h>

enum { SEED = 1, MOST_CHANGES = 3 };

static bool is_also_offered(const BrainSearch *search, Also also) {
    return offers_also(search->judge->page, also);
}

static void offer(BrainSearch *search, Sense sense, Test test, float limit) {
    for (int i = 0; i < search->condition_count; i++) {
        const Condition *old = &search->conditions[i];
        if (condition_is_about(old, sense) && old->test == test && old->right.number == limit) {
            return;
        }
    }
    assert_true(search->condition_count < MOST_PALETTE_CONDITIONS);
    search->conditions[search->condition_count++] =
        (Condition){sense_term(sense), {.number = limit}, .test = test};
}

static void offer_limit(BrainSearch *search, Sense sense, float limit) {
    const Range range = SENSES[sense].scale.range;
    const float on_slider = fminf(roundf(limit / range.step) * range.step, range.high);
    offer(search, sense, TEST_AT_MOST, on_slider);
    offer(search, sense, TEST_AT_LEAST, on_slider);
}

// A number is tried at its usual limit, at a third of that, at twice that, and as the solution has
// it.
static void offer_sense(BrainSearch *search, Sense sense) {
    if (!row_is_number(&SENSES[sense])) {
        offer(search, sense, TEST_YES, 0);
        offer(search, sense, TEST_NO, 0);
        return;
    }
    const float usual = SENSES[sense].scale.usual_limit;
    offer_limit(search, sense, usual / 3);
    offer_limit(search, sense, usual);
    offer_limit(search, sense, usual * 2);
    const Brain *solution = &search->judge->solution;
    for (int i = 0; i < solution->rule_count; i++) {
        const Conditions *when = &solution->rules[i].when;
        for (const Condition *each = when->each; each < when->each + when->count; each++) {
            if (condition_is_about(each, sense)) {
                offer_limit(search, sense, each->right.number);
            }
        }
    }
}

BrainSearch brain_search_of(BrainJudge *judge) {
    const Node *offers = tree_get(tree_get(judge->page->tree, "puzzle"), "offers");
    BrainSearch search = {.judge = judge,
                          .random = random_seeded(SEED, 0),
                          .has_free_states =
                              tree_get(offers, "actions") != NULL ||
                              judge->solution.state_count > judge->start.state_count};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (offers_action(judge->page, action)) {
            search.actions[search.action_count++] = action;
        }
    }
    for (Sense sense = 0; sense < SENSE_COUNT; sense++) {
        if (offers_sense(judge->page, sense)) {
            offer_sense(&search, sense);
        }
    }
    return search;
}

static bool try_brain(BrainSearch *search, const Brain *brain) {
    const bool wins = brain_wins(search->judge, brain);
    if (wins) {
        search->winner = *brain;
    }
    return wins;
}

static void set_action(Brain *brain, int state, Action action) {
    brain->actions[state] = action;
    brain->hunting &= ~(1U << state);
    brain->hunting |= (StateSet)ACTIONS[action].is_hunting << state;
    brain->state_count = max_int(brain->state_count, state + 1);
}

static Brain one_state(Action action) {
    Brain brain = {0};
    set_action(&brain, 0, action);
    return brain;
}

static int blank_count(const BrainSearch *search) {
    return search->has_free_states ? search->action_count : 1;
}

// The brains without rules that a child can begin with.
static Brain blank(const BrainSearch *search, int index) {
    Brain brain =
        search->has_free_states ? one_state(search->actions[index]) : search->judge->start;
    brain.rule_count = 0;
    return brain;
}

static void add_condition(Rule *rule, Condition condition) {
    if (rule->when.count < MOST_CONDITIONS) {
        rule->when.each[rule->when.count++] = condition;
        rule->every_tick |= sense_row(condition.left)->is_fleeting;
    }
}

static StateSet any_state_but(int state) {
    return ~(1U << state);
}

// A side is a way to count and to call, as far as those are offered; 0 does neither.
static int side_count(const BrainSearch *search) {
    return (is_also_offered(search, ALSO_COUNT) ? COUNT_RESET + 1 : 1) *
           (is_also_offered(search, ALSO_CALLS) ? 2 : 1);
}

static void set_side(const BrainSearch *search, Rule *rule, int side) {
    const int callings = is_also_offered(search, ALSO_CALLS) ? 2 : 1;
    rule->calls = side % callings != 0;
    rule->extras.count = (int16_t)(side / callings);
}

static void swap_rules(Brain *brain, int a, int b) {
    const Rule rule = brain->rules[a];
    brain->rules[a] = brain->rules[b];
    brain->rules[b] = rule;
}

bool search_without_rules(BrainSearch *search) {
    for (int i = 0; i < search->action_count; i++) {
        const Brain brain = one_state(search->actions[i]);
        if (try_brain(search, &brain)) {
            return true;
        }
    }
    return false;
}

// All small brains. A visit leaves the brain as it found it.

typedef bool Visit(BrainSearch *search, Brain *brain);

static bool for_each_condition(BrainSearch *search, Brain *brain, StateSet from, int to,
                               Visit *next) {
    Rule *rule = &brain->rules[brain->rule_count++];
    bool is_found = false;
    for (int i = 0; !is_found && i < search->condition_count * side_count(search); i++) {
        *rule = (Rule){.from = from, .to = to};
        add_condition(rule, search->conditions[i % search->condition_count]);
        set_side(search, rule, i / search->condition_count);
        is_found = next(search, brain);
    }
    brain->rule_count--;
    return is_found;
}

static bool for_each_source(BrainSearch *search, Brain *brain, int to, Visit *next) {
    const StateSet reached = reachable_states(brain);
    for (int from = 0; from < brain->state_count; from++) {
        if (state_in(from, reached) && (from != to || is_also_offered(search, ALSO_COUNT)) &&
            for_each_condition(search, brain, 1U << from, to, next)) {
            return true;
        }
    }
    return (reached & any_state_but(to)) != 0 &&
           for_each_condition(search, brain, any_state_but(to), to, next);
}

static bool for_each_new_rule(BrainSearch *search, Brain *brain, Visit *next) {
    const int states = brain->state_count;
    bool is_found = false;
    for (int to = 0; !is_found && to < states; to++) {
        is_found = for_each_source(search, brain, to, next);
    }
    for (int i = 0; !is_found && search->has_free_states && i < search->action_count; i++) {
        set_action(brain, states, search->actions[i]);
        is_found = for_each_source(search, brain, states, next);
        brain->state_count = states;
    }
    return is_found;
}

// "Any state" that stands for a single one comes up under that one's name as well.
static bool is_a_repeat(const Brain *brain) {
    const StateSet reached = reachable_states(brain);
    for (const Rule *rule = brain->rules; rule < brain->rules + brain->rule_count; rule++) {
        const StateSet from = rule->from & reached;
        if (rule->from == any_state_but(rule->to) && (from & (from - 1)) == 0) {
            return true;
        }
    }
    return false;
}

static bool try_with_second_conditions(BrainSearch *search, Brain *brain) {
    if (is_a_repeat(brain)) {
        return false;
    }
    const Rule plain = brain->rules[0];
    bool is_found = try_brain(search, brain);
    for (int i = 0; !is_found && i < search->condition_count; i++) {
        if (search->conditions[i].left.index >= plain.when.each[0].left.index) {
            add_condition(&brain->rules[0], search->conditions[i]);
            is_found = try_brain(search, brain);
            brain->rules[0] = plain;
        }
    }
    return is_found;
}

static bool try_in_both_orders(BrainSearch *search, Brain *brain) {
    if (is_a_repeat(brain)) {
        return false;
    }
    bool is_found = try_brain(search, brain);
    // Two rules that both leave the first state come up in the other order anyway.
    const StateSet shared = brain->rules[0].from & brain->rules[1].from;
    if (!is_found && (shared & reachable_states(brain)) != 0 && !state_in(0, shared)) {
        swap_rules(brain, 0, 1);
        is_found = try_brain(search, brain);
        swap_rules(brain, 0, 1);
    }
    return is_found;
}

static bool try_second_rules(BrainSearch *search, Brain *brain) {
    return for_each_new_rule(search, brain, try_in_both_orders);
}

static bool for_each_first_rule(BrainSearch *search, Visit *next) {
    for (int i = 0; i < blank_count(search); i++) {
        Brain brain = blank(search, i);
        if (for_each_new_rule(search, &brain, next)) {
            return true;
        }
    }
    return false;
}

bool search_one_rule(BrainSearch *search) {
    return for_each_first_rule(search, try_with_second_conditions);
}

bool search_two_rules(BrainSearch *search) {
    return for_each_first_rule(search, try_second_rules);
}

// Random brains.

static int pick(BrainSearch *search, int count) {
    return random_below(&search->random, count);
}

static Condition random_condition(BrainSearch *search) {
    return search->conditions[pick(search, search->condition_count)];
}

static Action random_action(BrainSearch *search) {
    return search->actions[pick(search, search->action_count)];
}

// It leaves a state that can be reached, so that no rule is wasted.
static void add_random_rule(BrainSearch *search, Brain *brain) {
    const StateSet reached = reachable_states(brain);
    const bool has_loops = is_also_offered(search, ALSO_COUNT);
    int from = 0;
    int to = 0;
    do {
        from = pick(search, brain->state_count);
        to = pick(search, brain->state_count + search->has_free_states);
    } while (!state_in(from, reached) || (from == to && !has_loops));
    if (to == brain->state_count) {
        set_action(brain, to, random_action(search));
    }
    Rule *rule = &brain->rules[brain->rule_count++];
    *rule = (Rule){.from = pick(search, 6) == 0 ? any_state_but(to) : 1U << from, .to = to};
    set_side(search, rule, pick(search, side_count(search)));
    do {
        add_condition(rule, random_condition(search));
    } while (pick(search, 4) == 0);
}

bool search_at_random(BrainSearch *search, int rule_count, int samples) {
    for (int i = 0; i < samples; i++) {
        Brain brain = blank(search, pick(search, blank_count(search)));
        while (brain.rule_count < rule_count) {
            add_random_rule(search, &brain);
        }
        if (try_brain(search, &brain)) {
            return true;
        }
    }
    return false;
}

// The neighbours of a brain.

typedef enum { MERGE_SOURCES, MERGE_CONDITIONS, MERGE_BOTH, MERGE_TARGETS, MERGE_COUNT } Merge;

// Rule `gone` is dropped. Unless it is `heir` too, that one takes over a part of it.
static Brain shrunk(const Brain *brain, int gone, int heir, Merge merge) {
    Brain smaller = *brain;
    const Rule *old = &brain->rules[gone];
    Rule *rule = &smaller.rules[heir];
    if (merge == MERGE_SOURCES || merge == MERGE_BOTH) {
        rule->from |= old->from & any_state_but(rule->to);
    }
    if (merge == MERGE_CONDITIONS || merge == MERGE_BOTH) {
        for (int i = 0; i < old->when.count; i++) {
            add_condition(rule, old->when.each[i]);
        }
    }
    if (merge == MERGE_TARGETS) {
        rule->to = old->to;
    }
    smaller.rule_count--;
    memmove(&smaller.rules[gone], &smaller.rules[gone + 1],
            sizeof(Rule) * (size_t)(smaller.rule_count - gone));
    return smaller;
}

static void change_at_random(BrainSearch *search, Brain *brain) {
    enum { REPLACE, NARROW, SOURCE, TARGET, ORDER, SIDE, ACTION };
    const int index = pick(search, brain->rule_count);
    const int state = pick(search, brain->state_count);
    Rule *rule = &brain->rules[index];
    switch (pick(search, ACTION + search->has_free_states)) {
    case REPLACE:
        rule->when.count = 0;
        add_condition(rule, random_condition(search));
        break;
    case NARROW:
        add_condition(rule, random_condition(search));
        break;
    case SOURCE:
        rule->from = state == rule->to ? any_state_but(state) : rule->from ^ (1U << state);
        break;
    case TARGET:
        rule->to = state;
        rule->from &= any_state_but(state);
        break;
    case ORDER:
        swap_rules(brain, index, pick(search, brain->rule_count));
        break;
    case SIDE:
        set_side(search, rule, pick(search, side_count(search)));
        break;
    default:
        set_action(brain, state, random_action(search));
    }
}

bool search_smaller_than(BrainSearch *search, const Brain *brain, int samples) {
    const int rules = brain->rule_count;
    const int ways = rules * rules * MERGE_COUNT;
    for (int i = 0; i < ways + samples; i++) {
        const int way = i < ways ? i : pick(search, ways);
        Brain smaller =
            shrunk(brain, way % rules, way / rules % rules, (Merge)(way / rules / rules));
        for (int changes = i < ways ? 0 : 1 + i % MOST_CHANGES; changes > 0; changes--) {
            change_at_random(search, &smaller);
        }
        if (try_brain(search, &smaller)) {
            return true;
        }
    }
    return false;
}
