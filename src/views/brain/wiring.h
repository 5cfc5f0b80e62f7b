// The changes that can be made to the chosen monster's brain. Each is one commit of editing.h.
#pragma once

#include "views/view.h"

#define OWN_RULE "own_rule" // the `why` of a rule that was made here

// The groups that an arrow can start from. States that are added later join them.
typedef enum { GROUP_ANY, GROUP_CALM, GROUP_HUNTING, GROUP_COUNT, NO_GROUP = -1 } Group;

static inline const BrainFile *open_brain(const View *view) {
    return brain_file_of(view->lab->scene, lab_monster(view->lab));
}

StateSet group_states(const Brain *brain, Group group);

// The new state is the last one, and a new rule is the first.
bool wire_add_state(const View *view, Action action, Vec2 place);
void wire_remove_state(const View *view, int state); // with its arrows
void wire_place_state(const View *view, int state, Vec2 place);
void wire_name_state(const View *view, int state, const char *label);
void wire_set_action(const View *view, int state, Action action);
void wire_set_hunting(const View *view, int state, bool is_hunting);
void wire_start_in(const View *view, int state); // which becomes state 0

bool wire_add_rule(const View *view, StateSet from, Group group, int to, Conditions when);
void wire_remove_rule(const View *view, int rule);
void wire_move_rule(const View *view, int rule, int to_index);
void wire_set_sources(const View *view, int rule, StateSet from);
void wire_set_conditions(const View *view, int rule, Conditions when);
void wire_set_flag(const View *view, int rule, const char *key, bool is_on);

void wire_start_from(const View *view, const char *brain_name); // NULL for an empty brain
