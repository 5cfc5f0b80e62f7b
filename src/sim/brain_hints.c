#include "sim/brain_hints.h"

#include "sim/vocabulary.h"

#include <string.h>

// Where the left term may be, seen from the right one.
enum { BELOW = 1, ON = 2, ABOVE = 4 };

enum { QUICK_TICKS = TICKS_PER_SECOND * 6 / 10, SWITCHES_IN_A_BURST = 6 };

static const unsigned SIDES[] = {
    [TEST_YES] = BELOW | ABOVE,  [TEST_NO] = ON,    [TEST_LESS] = BELOW,
    [TEST_AT_MOST] = BELOW | ON, [TEST_EQUAL] = ON, [TEST_AT_LEAST] = ON | ABOVE,
    [TEST_MORE] = ABOVE,
};

static Term limit_of(const Condition *condition) {
    return condition_compares(condition) ? condition->right : (Term){TERM_NUMBER, 0, 0};
}

static bool asks_for(const Condition *condition, Sense sense) {
    return condition->test == TEST_YES && condition_is_about(condition, sense);
}

static bool limit_implies(const Condition *known, const Condition *other) {
    const Term first = limit_of(known);
    const Term second = limit_of(other);
    if (!same_term(first, second)) {
        return false;
    }
    if (first.kind != TERM_NUMBER || first.number == second.number) {
        return (SIDES[known->test] & ~SIDES[other->test]) == 0;
    }
    const unsigned toward = first.number < second.number ? ABOVE : BELOW;
    const unsigned away = toward == ABOVE ? BELOW : ABOVE;
    return (SIDES[known->test] & toward) == 0 && (SIDES[other->test] & away) != 0;
}

static bool implies(const Condition *known, const Condition *other) {
    if ((asks_for(known, SENSE_KNOCK_RED) || asks_for(known, SENSE_KNOCK_BLUE)) &&
        asks_for(other, SENSE_KNOCK)) {
        return true;
    }
    if (asks_for(known, SENSE_SEES_HERO) || asks_for(known, SENSE_HEARS_HERO) ||
        asks_for(known, SENSE_IN_REACH)) {
        if (asks_for(other, SENSE_NOTICES_HERO)) {
            return true;
        }
    }
    return known->test != TEST_IN && other->test != TEST_IN && known->left.kind != TERM_NUMBER &&
           same_term(known->left, other->left) && limit_implies(known, other);
}

static bool follows_from(const Conditions *known, const Condition *other) {
    for (int i = 0; i < known->count; i++) {
        if (implies(&known->each[i], other)) {
            return true;
        }
    }
    return false;
}

Condition condition_opposite(Condition condition) {
    static const Test OPPOSITES[] = {
        [TEST_YES] = TEST_NO,       [TEST_NO] = TEST_YES,     [TEST_LESS] = TEST_AT_LEAST,
        [TEST_AT_MOST] = TEST_MORE, [TEST_EQUAL] = TEST_MORE, [TEST_AT_LEAST] = TEST_LESS,
        [TEST_MORE] = TEST_AT_MOST, [TEST_IN] = TEST_IN};
    condition.test = OPPOSITES[condition.test];
    return condition;
}

// "Exactly" has two opposites, one on each side.
static bool rules_out(const Conditions *known, Condition other) {
    const Condition opposite = condition_opposite(other);
    other.test = other.test == TEST_EQUAL ? TEST_LESS : opposite.test;
    return follows_from(known, &opposite) || follows_from(known, &other);
}

static bool clash(const Conditions *first, const Conditions *second) {
    for (int i = 0; i < second->count; i++) {
        if (rules_out(first, second->each[i])) {
            return true;
        }
    }
    return false;
}

static bool all_follow_from(const Conditions *known, const Conditions *others) {
    for (int i = 0; i < others->count; i++) {
        if (!follows_from(known, &others->each[i])) {
            return false;
        }
    }
    return true;
}

// A rule that is tested every tick still gets its turn between two decisions.
static bool always_wins(const Rule *earlier, const Rule *later) {
    return !earlier->is_off && (earlier->every_tick || !later->every_tick) &&
           all_follow_from(&later->when, &earlier->when);
}

// The states from which the rule can be taken.
static StateSet live_sources(const Brain *brain, int index, int *hidden_by) {
    const Rule *rule = &brain->rules[index];
    StateSet live = rule->is_off ? 0 : rule->from;
    for (int i = 0; i < index; i++) {
        if ((live & brain->rules[i].from) != 0 && always_wins(&brain->rules[i], rule)) {
            live &= ~brain->rules[i].from;
            *hidden_by = i;
        }
    }
    return live;
}

static StateSet reached_states(const Brain *brain, const StateSet *sources) {
    StateSet reached = 1;
    for (StateSet before = 0; reached != before;) {
        before = reached;
        for (int i = 0; i < brain->rule_count; i++) {
            reached |= (StateSet)((sources[i] & reached) != 0) << brain->rules[i].to;
        }
    }
    return reached;
}

// How long what a sense says holds good, where that is known.
typedef enum { SPAN_UNKNOWN, SPAN_DECISION, SPAN_STATE, SPAN_WOUND } Span;

static Span span_of(const Condition *condition) {
    static const Span SPANS[SENSE_COUNT] = {[SENSE_DONE] = SPAN_STATE,
                                            [SENSE_STATE_TIME] = SPAN_STATE,
                                            [SENSE_TIME_THERE] = SPAN_STATE,
                                            [SENSE_KNOCK] = SPAN_DECISION,
                                            [SENSE_KNOCK_RED] = SPAN_DECISION,
                                            [SENSE_KNOCK_BLUE] = SPAN_DECISION,
                                            [SENSE_FRIEND_CALLS] = SPAN_DECISION,
                                            [SENSE_DIE] = SPAN_DECISION,
                                            [SENSE_HURT] = SPAN_WOUND,
                                            [SENSE_HEALTH_PERCENT] = SPAN_WOUND,
                                            [SENSE_HEALTH_LEFT] = SPAN_WOUND};
    return condition->left.kind == TERM_SENSE ? SPANS[condition->left.index] : SPAN_UNKNOWN;
}

bool conditions_are_news(const Conditions *when) {
    for (const Condition *each = when->each; each < when->each + when->count; each++) {
        if (each->test == TEST_YES && sense_row(each->left) != NULL &&
            sense_row(each->left)->is_fleeting) {
            return true;
        }
    }
    return false;
}

// It waits for something that begins anew with each switch, so it cannot stay true.
static bool is_paced(const Rule *rule) {
    const Conditions *when = &rule->when;
    for (const Condition *each = when->each; each < when->each + when->count; each++) {
        if ((span_of(each) == SPAN_STATE && !condition_wants_no(each)) ||
            (span_of(each) == SPAN_DECISION && each->test != TEST_NO)) {
            return true;
        }
    }
    return conditions_are_news(when);
}

static int count_lasting(const Conditions *when) {
    int count = 0;
    for (const Condition *each = when->each; each < when->each + when->count; each++) {
        count += span_of(each) == SPAN_WOUND;
    }
    return count;
}

// Both ask about one number, as in "nearer than 4" and "further than 2".
static bool share_a_band(const Conditions *first, const Conditions *second) {
    const Condition *a = &first->each[0];
    const Condition *b = &second->each[0];
    return first->count == 1 && second->count == 1 && same_term(a->left, b->left) &&
           a->right.kind == TERM_NUMBER && b->right.kind == TERM_NUMBER &&
           a->right.number != b->right.number && !clash(first, second);
}

static bool counts_on(const Brain *brain, const Rule *rule) {
    return rule->extras.count != COUNT_KEEP || brain->extras[rule->to].count != COUNT_KEEP;
}

// Either both are sure to be true at once, or the first asks only about health, and is still true
// when the second, which does not, has led back.
static bool bounce(const Brain *brain, const Rule *there, const Rule *back) {
    if (there->when.count > 0 && count_lasting(&there->when) == there->when.count &&
        count_lasting(&back->when) == 0) {
        return brain->actions[there->to] != ACTION_HEAL;
    }
    return !is_paced(there) && !is_paced(back) && !counts_on(brain, there) &&
           !counts_on(brain, back) &&
           (all_follow_from(&back->when, &there->when) || share_a_band(&there->when, &back->when));
}

static bool flickers(const Brain *brain, const StateSet *sources, int index) {
    const Rule *rule = &brain->rules[index];
    const int rivals = state_in(rule->to, rule->from) ? index : brain->rule_count;
    for (int i = 0; i < rivals; i++) {
        const Rule *back = &brain->rules[i];
        if (back->to != rule->to && state_in(rule->to, sources[i]) &&
            state_in(back->to, sources[index]) && (!state_in(back->to, back->from) || index < i) &&
            bounce(brain, rule, back)) {
            return true;
        }
    }
    return false;
}

int flickering_rule(const Brain *brain, const Event *events, int count, int monster) {
    uint8_t times[MOST_RULES] = {0};
    int burst = 0;
    int32_t last = 0;
    for (const Event *event = events; event < events + count; event++) {
        if (event->kind != EVENT_STATE || event->monster != monster) {
            continue;
        }
        const bool counts = event->rule >= 0 && event->rule < brain->rule_count &&
                            !is_paced(&brain->rules[event->rule]);
        if (!counts || event->tick - last > QUICK_TICKS) {
            memset(times, 0, sizeof times);
            burst = 0;
        }
        last = event->tick;
        burst += counts;
        if (counts && ++times[event->rule] > 2 && burst >= SWITCHES_IN_A_BURST) {
            return event->rule;
        }
    }
    return NO_RULE;
}

void hints_add_flicker(Hints *hints, int rule) {
    for (int i = 0; i < hints->count; i++) {
        const Hint hint = hints->each[i];
        if (hint.kind == HINT_FLICKERS || (hint_is_about_rule(hint) && hint.subject == rule)) {
            return;
        }
    }
    hints->each[hints->count++] = (Hint){HINT_FLICKERS, rule, NO_RULE};
}

Hints brain_hints(const Brain *brain) {
    Hints hints = {0};
    StateSet sources[MOST_RULES] = {0};
    StateSet left = 0;
    for (int i = 0; i < brain->rule_count; i++) {
        int hidden_by = NO_RULE;
        const bool is_impossible = clash(&brain->rules[i].when, &brain->rules[i].when);
        sources[i] = is_impossible ? 0 : live_sources(brain, i, &hidden_by);
        left |= sources[i] & ~(1U << brain->rules[i].to);
        if (is_impossible || (sources[i] == 0 && hidden_by != NO_RULE)) {
            hints.each[hints.count++] =
                (Hint){is_impossible ? HINT_IMPOSSIBLE : HINT_HIDDEN, i, hidden_by};
        }
    }
    const StateSet reached = reached_states(brain, sources);
    for (int i = 0; i < brain->rule_count; i++) {
        if (state_in(brain->rules[i].to, reached) && flickers(brain, sources, i)) {
            hints_add_flicker(&hints, i);
        }
    }
    for (int state = 0; state < brain->state_count; state++) {
        if (!state_in(state, reached)) {
            hints.each[hints.count++] = (Hint){HINT_UNREACHED, state, NO_RULE};
        } else if (!state_in(state, left) && brain->state_count > 1) {
            hints.each[hints.count++] = (Hint){HINT_NO_WAY_OUT, state, NO_RULE};
        }
    }
    return hints;
}
