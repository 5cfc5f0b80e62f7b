#include "same_brain.h"

#include "content/language/words.h"

#include <string.h>

#define COMPARE(is_same)                                                                           \
    if (!(is_same)) {                                                                              \
        return #is_same;                                                                           \
    }                                                                                              \
    (void)0

static bool same_text(const char *a, const char *b) {
    Words english = {0};
    return a == NULL || b == NULL ? a == b : strcmp(say(&english, a), say(&english, b)) == 0;
}

static bool same_extras(const BrainFile *a, Extras of_a, const BrainFile *b, Extras of_b) {
    return of_a.count == of_b.count &&
           same_text(brain_line(a, of_a.line), brain_line(b, of_b.line));
}

static bool same_value(Term a, Term b) {
    return same_term(a, b) && a.number == b.number;
}

const char *table_difference(const BrainFile *a, const BrainFile *b) {
    COMPARE(a->table.state_count == b->table.state_count);
    COMPARE(a->table.rule_count == b->table.rule_count);
    COMPARE(a->table.hunting == b->table.hunting && a->table.calling == b->table.calling);
    for (int i = 0; i < a->table.state_count; i++) {
        COMPARE(a->table.actions[i] == b->table.actions[i]);
        COMPARE(same_extras(a, a->table.extras[i], b, b->table.extras[i]));
    }
    for (int i = 0; i < a->table.rule_count; i++) {
        const Rule *one = &a->table.rules[i];
        const Rule *other = &b->table.rules[i];
        COMPARE(one->from == other->from && one->to == other->to);
        COMPARE(one->every_tick == other->every_tick && one->calls == other->calls);
        COMPARE(same_extras(a, one->extras, b, other->extras));
        COMPARE(one->when.count == other->when.count);
        for (int j = 0; j < one->when.count; j++) {
            COMPARE(one->when.each[j].test == other->when.each[j].test);
            COMPARE(same_value(one->when.each[j].left, other->when.each[j].left));
            COMPARE(same_value(one->when.each[j].right, other->when.each[j].right));
        }
    }
    return NULL;
}

const char *brain_difference(const BrainFile *a, const BrainFile *b) {
    if (table_difference(a, b) != NULL) {
        return table_difference(a, b);
    }
    COMPARE(a->name_count == b->name_count && a->rung_count == b->rung_count);
    COMPARE(a->rules_stay == b->rules_stay);
    for (int i = 0; i < a->name_count; i++) {
        COMPARE(same_text(a->names[i].name, b->names[i].name));
        COMPARE(a->names[i].states == b->names[i].states);
    }
    for (int i = 0; i < a->table.state_count; i++) {
        const StateNote *one = &a->states[i];
        const StateNote *other = &b->states[i];
        COMPARE(same_text(one->label, other->label) && same_text(one->job, other->job));
        COMPARE(one->colour == other->colour && vec_distance(one->place, other->place) == 0);
        COMPARE(same_text(one->comment, other->comment));
    }
    for (int i = 0; i < a->table.rule_count; i++) {
        COMPARE(same_text(a->rules[i].why, b->rules[i].why));
        COMPARE(a->rules[i].is_quiet == b->rules[i].is_quiet);
        COMPARE(a->table.rules[i].rung == b->table.rules[i].rung);
        COMPARE(same_text(a->rules[i].comment, b->rules[i].comment));
    }
    for (int i = 0; i < COMMENT_PLACES; i++) {
        COMPARE(same_text(a->comments[i], b->comments[i]));
    }
    return NULL;
}
