#include "sim/condition.h"

#include "sim/vocabulary.h"
#include "sim/world.h"

#include <stddef.h>

double term_value(const World *world, const Actor *monster, Term term) {
    switch ((TermKind)term.kind) {
    case TERM_SENSE:
        return row_value(&SENSES[term.index], world, monster);
    case TERM_MEASURE:
        return row_value(&MEASURES[term.index], world, monster);
    case TERM_FIELD:
        return world->breeds[monster->breed].profile.of[term.index];
    case TERM_SETTING:
        return world->settings.of[term.index];
    case TERM_TOY:
        return toy_get(&world->toy, term.index);
    case TERM_NUMBER:
        break;
    }
    return term.number;
}

const Field *term_field(const World *world, Term term) {
    switch ((TermKind)term.kind) {
    case TERM_FIELD:
        return &PROFILE_FIELDS[term.index];
    case TERM_SETTING:
        return &SETTING_FIELDS[term.index];
    case TERM_TOY:
        return &toy_kind(&world->toy)->values[term.index].field;
    default:
        return NULL;
    }
}

bool condition_holds_for(const Condition *condition, float left, float right) {
    switch (condition->test) {
    case TEST_YES:
        return left != 0;
    case TEST_NO:
        return left == 0;
    case TEST_LESS:
        return left < right;
    case TEST_AT_MOST:
        return left <= right;
    case TEST_EQUAL:
        return left == right;
    case TEST_AT_LEAST:
        return left >= right;
    case TEST_MORE:
        return left > right;
    case TEST_UNEQUAL:
        return left != right;
    case TEST_IN:
        break;
    }
    return state_in((int)left, condition->states);
}

bool conditions_hold(const World *world, const Actor *monster, const Conditions *conditions) {
    for (int i = 0; i < conditions->count; i++) {
        const Condition *condition = &conditions->each[i];
        const float left = (float)term_value(world, monster, condition->left);
        const float right = (float)term_value(world, monster, condition->right);
        if (!condition_holds_for(condition, left, right)) {
            return false;
        }
    }
    return true;
}

bool conditions_hold_for_any(const World *world, const Conditions *conditions) {
    // A toy has no monster, and is asked once with the empty first one.
    for (int i = 0; i < max_int(1, world->monster_count); i++) {
        if (conditions_hold(world, &world->monsters[i], conditions)) {
            return true;
        }
    }
    return false;
}
