#include "sim/brain_hints.h"

#include "sim/vocabulary.h"

// Where the left term may be, seen from the right one.
enum { BELOW = 1, ON = 2, ABOVE = 4 };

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

// A rule that is tested every tick still gets its turn between two decisions.
static bool always_wins(const Rule *earlier, const Rule *later) {
    bool wins = !earlier->is_off && (earlier->every_tick || !later->every_tick);
    for (int i = 0; wins && i < earlier->when.count; i++) {
        wins = follows_from(&later->when, &earlier->when.each[i]);
    }
    return wins;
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

static int count_about_health(const Conditions *when) {
    int count = 0;
    for (int i = 0; i < when->count; i++) {
        count += condition_is_about(&when->each[i], SENSE_HEALTH_PERCENT) ||
                 condition_is_about(&when->each[i], SENSE_HEALTH_LEFT);
    }
    return count;
}

// Nothing that a monster does heals it. So a rule that asks only about health is still true when
// another, which does not, has led back to where it starts.
static bool flickers(const Brain *brain, const StateSet *sources, int index) {
    const Rule *rule = &brain->rules[index];
    if (rule->when.count == 0 || count_about_health(&rule->when) < rule->when.count) {
        return false;
    }
    const int rivals = state_in(rule->to, rule->from) ? index : brain->rule_count;
    for (int i = 0; i < rivals; i++) {
        const Rule *back = &brain->rules[i];
        if (back->to != rule->to && state_in(rule->to, sources[i]) &&
            state_in(back->to, sources[index]) && count_about_health(&back->when) == 0) {
            return true;
        }
    }
    return false;
}

Hints brain_hints(const Brain *brain) {
    Hints hints = {0};
    StateSet sources[MOST_RULES] = {0};
    StateSet left = 0;
    for (int i = 0; i < brain->rule_count; i++) {
        int hidden_by = NO_RULE;
        sources[i] = live_sources(brain, i, &hidden_by);
        left |= sources[i] & ~(1U << brain->rules[i].to);
        if (sources[i] == 0 && hidden_by != NO_RULE) {
            hints.each[hints.count++] = (Hint){HINT_HIDDEN, i, hidden_by};
        }
    }
    const StateSet reached = reached_states(brain, sources);
    for (int i = 0; i < brain->rule_count; i++) {
        if (state_in(brain->rules[i].to, reached) && flickers(brain, sources, i)) {
            hints.each[hints.count++] = (Hint){HINT_FLICKERS, i, NO_RULE};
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
