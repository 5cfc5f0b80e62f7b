#include "content/code/ways.h"

#include "content/code/python.h"
#include "sim/brain_hints.h"

#include <string.h>

typedef struct {
    Way each[PYTHON_MOST_WAYS];
    int count;
    Excess excess;
} Gathered;

Condition condition_denied(Condition condition) {
    condition.test = condition.test == TEST_EQUAL     ? TEST_UNEQUAL
                     : condition.test == TEST_UNEQUAL ? TEST_EQUAL
                                                      : condition_opposite(condition).test;
    return condition;
}

Condition condition_upright(Condition condition) {
    if (!condition_compares(&condition) || condition.left.kind != TERM_NUMBER ||
        condition.right.kind == TERM_NUMBER) {
        return condition;
    }
    const Test test = condition.test == TEST_UNEQUAL
                          ? TEST_UNEQUAL
                          : (Test)(TEST_LESS + TEST_MORE - condition.test);
    return (Condition){.left = condition.right, .right = condition.left, .test = test};
}

static bool same_condition(Condition a, Condition b) {
    a = condition_upright(a);
    b = condition_upright(b);
    return a.test == b.test && same_term(a.left, b.left) && same_term(a.right, b.right) &&
           a.left.number == b.left.number && a.right.number == b.right.number;
}

bool same_conditions(const Conditions *a, const Conditions *b) {
    bool is_same = a->count == b->count;
    for (int i = 0; is_same && i < a->count; i++) {
        is_same = same_condition(a->each[i], b->each[i]);
    }
    return is_same;
}

// Ways that differ only in their states are one.
static void gather(Gathered *all, const Way *way) {
    for (int i = 0; i < all->count; i++) {
        if (same_conditions(&all->each[i].when, &way->when)) {
            all->each[i].from |= way->from;
            return;
        }
    }
    if (all->count == PYTHON_MOST_WAYS) {
        all->excess = EXCESS_WAYS;
    } else {
        all->each[all->count++] = *way;
    }
}

static Ways kept(const Way *each, int count, Excess excess, Arena *arena) {
    const size_t size = excess == EXCESS_NONE ? (size_t)count * sizeof *each : 0;
    return size > 0 ? (Ways){memcpy(arena_zeroed(arena, size), each, size), count, excess}
                    : (Ways){.excess = excess};
}

Ways ways_in(StateSet states, Arena *arena) {
    return kept(&(Way){.from = states}, states != 0, EXCESS_NONE, arena);
}

Ways ways_from_nowhere(Arena *arena) {
    return kept(&(Way){0}, 1, EXCESS_NONE, arena);
}

Ways ways_of(Condition condition, Arena *arena) {
    Way each[] = {{~0U, {{condition}, 1}}, {~0U, {{condition}, 1}}};
    const bool is_unequal = condition.test == TEST_UNEQUAL;
    if (is_unequal) {
        each[0].when.each[0].test = TEST_LESS;
        each[1].when.each[0].test = TEST_MORE;
    }
    return kept(each, 1 + is_unequal, EXCESS_NONE, arena);
}

// What is asked twice is left out only where room is short, so that a rule stays as it was typed.
static bool join(Conditions *all, const Conditions *more) {
    const bool is_short = all->count + more->count > MOST_CONDITIONS;
    for (int i = 0; i < more->count; i++) {
        bool is_there = false;
        for (int j = 0; is_short && j < all->count; j++) {
            is_there |= same_condition(all->each[j], more->each[i]);
        }
        if (!is_there && all->count == MOST_CONDITIONS) {
            return false;
        }
        if (!is_there) {
            all->each[all->count++] = more->each[i];
        }
    }
    return true;
}

Ways ways_and(Ways a, Ways b, Arena *arena) {
    Gathered all;
    all.count = 0;
    all.excess = a.excess != EXCESS_NONE ? a.excess : b.excess;
    for (int i = 0; i < a.count * b.count && all.excess == EXCESS_NONE; i++) {
        Way way = a.each[i / b.count];
        const Way *other = &b.each[i % b.count];
        const bool clashes = way.from != 0 && other->from != 0 && (way.from & other->from) == 0;
        way.from &= other->from;
        if (!clashes && join(&way.when, &other->when)) {
            gather(&all, &way);
        } else if (!clashes) {
            all.excess = EXCESS_CONDITIONS;
        }
    }
    return kept(all.each, all.count, all.excess, arena);
}

Ways ways_or(Ways a, Ways b, Arena *arena) {
    Gathered all;
    all.count = 0;
    all.excess = a.excess != EXCESS_NONE ? a.excess : b.excess;
    for (int i = 0; i < a.count + b.count && all.excess == EXCESS_NONE; i++) {
        gather(&all, i < a.count ? &a.each[i] : &b.each[i - a.count]);
    }
    return kept(all.each, all.count, all.excess, arena);
}
