// What the editor's menus offer, and how that reads.
#pragma once

#include "content/edits/brain_edits.h"
#include "sim/vocabulary.h"
#include "views/explain.h"

static inline const BrainFile *open_brain(const View *view) {
    return brain_file_of(view->lab->scene, lab_monster(view->lab));
}

int offered_actions(const View *view, Action offers[ACTION_COUNT]); // returns how many

// One condition for each sense that the open brain can use. Returns how many.
int offered_conditions(const View *view, Condition offers[SENSE_COUNT]);

float condition_limit(const View *view, const Condition *condition);
Condition condition_opposite(Condition condition);

const char *say_condition(const View *view, const Condition *condition);
const char *say_conditions(const View *view, const Conditions *conditions);
// Never empty, and numbered if an earlier state has the same name.
const char *say_state(const View *view, const BrainFile *brain, int state);
