// What the editor's menus offer, and how that reads.
// Shown: in the brain editor, as the condition of a rule. "It" is the monster, "you" the hero.
#include "views/brain/sentences.h"

#include "sim/actions.h"
#include "views/explain.h"

#include <string.h>

static bool is_label_offered(const Action *offers, int count, Action action) {
    for (int i = 0; i < count; i++) {
        if (strcmp(ACTIONS[offers[i]].label, ACTIONS[action].label) == 0) {
            return true;
        }
    }
    return false;
}

// A body with needs flees in its own way, and two offers with one name would be a riddle.
int offered_actions(const View *view, Action offers[ACTION_COUNT]) {
    const bool is_needy = brain_requires(&open_brain(view)->table, REQUIRES_NEEDS);
    int count = 0;
    for (int i = is_needy ? 0 : ACTION_COUNT; i < 2 * ACTION_COUNT; i++) {
        const Action action = (Action)(i % ACTION_COUNT);
        const bool is_for_needs = (ACTIONS[action].requirements & REQUIRES_NEEDS) != 0;
        if (is_for_needs == (i < ACTION_COUNT) && !is_label_offered(offers, count, action)) {
            offers[count++] = action;
        }
    }
    return count;
}

int offered_conditions(const View *view, Condition offers[SENSE_COUNT]) {
    const bool is_needy = brain_requires(&open_brain(view)->table, REQUIRES_NEEDS);
    int count = 0;
    for (Sense sense = 0; sense < SENSE_COUNT; sense++) {
        const SenseRow *row = &SENSES[sense];
        if (is_needy || (row->requirements & REQUIRES_NEEDS) == 0) {
            offers[count++] = (Condition){sense_term(sense),
                                          {.number = row->scale.usual_limit},
                                          .test = row->scale.usual_test};
        }
    }
    return count;
}

float condition_limit(const View *view, const Condition *condition) {
    return (float)term_value(lab_world(view->lab), lab_monster(view->lab), condition->right);
}

Condition condition_opposite(Condition condition) {
    static const Test OPPOSITES[] = {
        [TEST_YES] = TEST_NO,       [TEST_NO] = TEST_YES,     [TEST_LESS] = TEST_AT_LEAST,
        [TEST_AT_MOST] = TEST_MORE, [TEST_EQUAL] = TEST_MORE, [TEST_AT_LEAST] = TEST_LESS,
        [TEST_MORE] = TEST_AT_MOST};
    condition.test = OPPOSITES[condition.test];
    return condition;
}

const char *say_condition(const View *view, const Condition *condition) {
    return explain_wish(view->words, condition, condition_limit(view, condition));
}

const char *say_conditions(const View *view, const Conditions *conditions) {
    const char *text = NULL;
    for (int i = 0; i < conditions->count; i++) {
        const char *next = say_condition(view, &conditions->each[i]);
        text = text ? words_join(view->words, text, " ", next) : next;
    }
    return text ? text : say(view->words, "Always.");
}

const char *say_state(const View *view, const BrainFile *brain, int state) {
    const char *label = brain->states[state].label;
    const char *name = label[0] == '\0' ? "?" : say(view->words, label);
    int namesakes = 0;
    for (int i = 0; i < state; i++) {
        namesakes += strcmp(brain->states[i].label, label) == 0;
    }
    return namesakes == 0 ? name
                          : words_join(view->words, name, " ", say_whole(view, namesakes + 1));
}
