// Shown: in the brain editor, as the condition of a rule. "It" is the monster, "you" the hero.
#include "views/brain/sentences.h"

#include "sim/actions.h"
#include "views/explain.h"
#include "views/wording.h"

#include <string.h>

typedef struct {
    Sense sense;
    const char *yes, *no; // for a number: it has got to its {limit}, or it has not
    Test usual_test;
    float usual_limit;
    Range range;
} Phrasing;

// In the order of the menu.
// clang-format off
static const Phrasing PHRASINGS[] = {
    {SENSE_SEES_HERO, TRANSLATABLE("It sees you."), .no = TRANSLATABLE("It does not see you.")},
    {SENSE_HEALTH_PERCENT, TRANSLATABLE("It is fit: over {limit} % health."),
     TRANSLATABLE("It is hurt: {limit} % health or less."), TEST_AT_MOST, 75, {0, 100, 5}},
    {SENSE_NOTICES_HERO, TRANSLATABLE("It sees or hears you."), .no = TRANSLATABLE("It cannot see or hear you.")},
    {SENSE_DONE, TRANSLATABLE("It has finished its job."), .no = TRANSLATABLE("It is still busy with its job.")},
    {SENSE_STATE_TIME, TRANSLATABLE("It has spent {limit} s in this state."),
     TRANSLATABLE("It has spent under {limit} s in this state."), TEST_AT_LEAST, 2, {0, 20, 0.5f}},
    {SENSE_DISTANCE, TRANSLATABLE("You are more than {limit} cells away."),
     TRANSLATABLE("You are within {limit} cells."), TEST_AT_MOST, 3, {0, 12, 0.5f}},
    {SENSE_WAS_HIT, TRANSLATABLE("You have just hit it."), .no = TRANSLATABLE("Nothing has just hit it.")},
    {SENSE_HEARS_HERO, TRANSLATABLE("It hears you."), .no = TRANSLATABLE("It does not hear you.")},
    {SENSE_IN_REACH, TRANSLATABLE("You are in reach."), .no = TRANSLATABLE("You are out of reach.")},
    {SENSE_READY, TRANSLATABLE("It is ready to attack."), .no = TRANSLATABLE("Its cooldown is not over yet.")},
    {SENSE_UNSEEN_TIME, TRANSLATABLE("It has not seen you for {limit} s."),
     TRANSLATABLE("It saw you less than {limit} s ago."), TEST_AT_LEAST, 3, {0, 20, 0.5f}},
    {SENSE_AT_LAST_SEEN, TRANSLATABLE("It is at the yellow square."), .no = TRANSLATABLE("It is not at the yellow square.")},
    {SENSE_TIME_THERE, TRANSLATABLE("It finished its job {limit} s ago."),
     TRANSLATABLE("Its job has not been over for {limit} s yet."), TEST_AT_LEAST, 2, {0, 20, 0.5f}},
    {SENSE_CALLED, TRANSLATABLE("Another monster called it."), .no = TRANSLATABLE("Nobody has called it.")},
    {SENSE_PROVOKED, TRANSLATABLE("You have hit it in this hunt."), .no = TRANSLATABLE("You have not hit it in this hunt.")},
    {SENSE_HEALTH_LEFT, TRANSLATABLE("It has more than {limit} health left."),
     TRANSLATABLE("It has {limit} health left, or less."), TEST_AT_MOST, 20, {0, 100, 1}},
    {SENSE_PEACEFUL, TRANSLATABLE("You have only just come in."), .no = TRANSLATABLE("The peace at the start is over.")},
    {SENSE_AT_GATE, TRANSLATABLE("You are near its gate."), .no = TRANSLATABLE("You are not near its gate.")},
    {SENSE_HUNGER, TRANSLATABLE("Its hunger has reached {limit}."),
     TRANSLATABLE("Its hunger is below {limit}."), TEST_AT_LEAST, 50, {0, 100, 5}},
    {SENSE_THIRST, TRANSLATABLE("Its thirst has reached {limit}."),
     TRANSLATABLE("Its thirst is below {limit}."), TEST_AT_LEAST, 50, {0, 100, 5}},
    {SENSE_SLEEP, TRANSLATABLE("Its tiredness has reached {limit}."),
     TRANSLATABLE("Its tiredness is below {limit}."), TEST_AT_LEAST, 50, {0, 100, 5}},
    {SENSE_SUSPICION, TRANSLATABLE("Its suspicion has reached {limit}."),
     TRANSLATABLE("Its suspicion is below {limit}."), TEST_AT_LEAST, 50, {0, 100, 5}},
    {SENSE_FOLLOWED_TIME, TRANSLATABLE("You have followed it for {limit} s."),
     TRANSLATABLE("You have not followed it for {limit} s yet."), TEST_AT_LEAST, 3, {0, 20, 0.5f}},
    {SENSE_ESCAPE_TIME, TRANSLATABLE("It got away {limit} s ago, or more."),
     TRANSLATABLE("It got away less than {limit} s ago."), TEST_AT_LEAST, 20, {0, 120, 5}},
};
// clang-format on

// Its `yes` is NULL if there are no sentences. The shy monster's yes-or-no senses bring their own.
static Phrasing phrasing_of(Term term) {
    if (term.kind != TERM_SENSE) {
        return (Phrasing){0};
    }
    const Sense sense = (Sense)term.index;
    for (int i = 0; i < COUNT_OF(PHRASINGS); i++) {
        if (PHRASINGS[i].sense == sense) {
            return PHRASINGS[i];
        }
    }
    const Wording *wild = wild_sense_wording(sense);
    return (Phrasing){sense, wild ? wild->yes : NULL, .no = wild ? wild->no : NULL};
}

// Fleeing comes first, as the spider cannot do it yet. The shy monster rests, roams and flees in
// its own way, and two offers with one name would be a riddle.
int offered_actions(const View *view, Action offers[ACTION_COUNT]) {
    const bool is_wild = open_brain(view)->table.is_wild;
    int count = 0;
    for (int action = ACTION_LIE_LOW; is_wild && action < ACTION_COUNT; action++) {
        offers[count++] = (Action)action;
    }
    if (!is_wild) {
        offers[count++] = ACTION_FLEE;
    }
    for (int action = is_wild ? ACTION_STARE : ACTION_REST; action < ACTION_FLEE; action++) {
        offers[count++] = (Action)action;
    }
    return count;
}

static Condition usual_condition(Sense sense) {
    const Term term = sense_term(sense);
    const Phrasing phrasing = phrasing_of(term);
    return (Condition){term, {.number = phrasing.usual_limit}, .test = phrasing.usual_test};
}

int offered_conditions(const View *view, Condition offers[SENSES_OF_A_BRAIN]) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(PHRASINGS); i++) {
        if (wild_sense_wording(PHRASINGS[i].sense) == NULL) {
            offers[count++] = usual_condition(PHRASINGS[i].sense);
        }
    }
    for (int sense = 0; open_brain(view)->table.is_wild && sense < SENSES_OF_A_BRAIN; sense++) {
        if (wild_sense_wording((Sense)sense) != NULL) {
            offers[count++] = usual_condition((Sense)sense);
        }
    }
    return count;
}

float condition_limit(const View *view, const Condition *condition) {
    return (float)term_value(lab_world(view->lab), lab_monster(view->lab), condition->right);
}

Range condition_range(const Condition *condition) {
    const Range range = phrasing_of(condition->left).range;
    return range.step > 0 ? range : (Range){0, 20, 0.5f};
}

Condition condition_opposite(Condition condition) {
    static const Test OPPOSITES[] = {
        [TEST_YES] = TEST_NO,       [TEST_NO] = TEST_YES,     [TEST_LESS] = TEST_AT_LEAST,
        [TEST_AT_MOST] = TEST_MORE, [TEST_EQUAL] = TEST_MORE, [TEST_AT_LEAST] = TEST_LESS,
        [TEST_MORE] = TEST_AT_MOST};
    condition.test = OPPOSITES[condition.test];
    return condition;
}

// A file can hold any comparison, and those that no menu makes read as a question and its answer.
const char *say_condition(const View *view, const Condition *condition) {
    const Test test = condition->test;
    const bool wants_no = condition_wants_no(condition);
    const float limit = condition_limit(view, condition);
    const Phrasing phrasing = phrasing_of(condition->left);
    if (phrasing.sense == SENSE_DISTANCE && limit == 1 && condition_compares(condition) &&
        test != TEST_EQUAL) {
        return say(view->words, wants_no ? TRANSLATABLE("You are within 1 cell.")
                                         : TRANSLATABLE("You are more than 1 cell away."));
    }
    if (phrasing.yes != NULL && test != TEST_EQUAL &&
        condition_compares(condition) == (phrasing.range.step > 0)) {
        return say_with(view->words, wants_no ? phrasing.no : phrasing.yes,
                        WITH(NUMBER("limit", limit)));
    }
    const Evidence evidence = {.right = {limit}};
    const Finding finding =
        explain_condition(view, lab_monster(view->lab), 0, condition, &evidence, 0);
    return words_join(view->words, finding.question, " ",
                      say(view->words, wants_no ? TRANSLATABLE("No.") : TRANSLATABLE("Yes.")));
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
