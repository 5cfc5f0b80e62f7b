// Conditions such as `unseen_time >= memory`. Brains, challenges and solutions all use them.
#pragma once

#include "sim/fields.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct World World;
typedef struct Actor Actor;

typedef enum { TERM_NUMBER, TERM_SENSE, TERM_MEASURE, TERM_FIELD, TERM_SETTING, TERM_TOY } TermKind;

// Anything that has a value: `index` picks the sense, measure, profile field, setting or toy value.
typedef struct {
    int16_t kind, index;
    float number;
} Term;

typedef enum {
    TEST_YES, // the left term is not 0
    TEST_NO,
    TEST_LESS,
    TEST_AT_MOST,
    TEST_EQUAL,
    TEST_AT_LEAST,
    TEST_MORE,
    TEST_IN,      // the left term is a state, and one of `states`
    TEST_UNEQUAL, // like the one before, not for brains
} Test;

typedef uint32_t StateSet;

typedef struct {
    Term left, right;
    Test test;
    StateSet states;
} Condition;

enum { MOST_CONDITIONS = 4 };

// All of them must hold.
typedef struct {
    Condition each[MOST_CONDITIONS];
    int32_t count;
} Conditions;

static inline bool state_in(int state, StateSet states) {
    return state >= 0 && (states >> state & 1U) != 0;
}

static inline Term field_term(ProfileField field) {
    return (Term){TERM_FIELD, (int16_t)field, 0};
}

static inline Term setting_term(Setting which) {
    return (Term){TERM_SETTING, (int16_t)which, 0};
}

static inline Term toy_term(int index) {
    return (Term){TERM_TOY, (int16_t)index, 0};
}

static inline bool same_term(Term a, Term b) {
    return a.kind == b.kind && a.index == b.index;
}

static inline bool condition_compares(const Condition *condition) {
    return condition->test != TEST_YES && condition->test != TEST_NO;
}

// It holds while a sense says no, or while a number has not got to its limit.
static inline bool condition_wants_no(const Condition *condition) {
    const Test test = condition->test;
    return test == TEST_NO || test == TEST_LESS || test == TEST_AT_MOST;
}

double term_value(const World *world, const Actor *monster, Term term);
// What can be set, or NULL for a number or a sense.
const Field *term_field(const World *world, Term term);

bool condition_holds_for(const Condition *condition, float left, float right);
bool conditions_hold(const World *world, const Actor *monster, const Conditions *conditions);
bool conditions_hold_for_any(const World *world, const Conditions *conditions);
