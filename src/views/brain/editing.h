// What the brain editor remembers from frame to frame. All zero is how it opens.
#pragma once

#include "sim/condition.h"

// What the side of the editor shows.
typedef enum {
    SHEET_NEW_STATES,
    SHEET_STATE,
    SHEET_ACTIONS,
    SHEET_RULE,
    SHEET_SENSES,
    SHEET_SOURCES, // the states that a rule starts from
    SHEET_ORDER,
    SHEET_STARTERS,
    SHEET_COUNT
} Sheet;

typedef struct {
    Sheet sheet;
    int state, rule, condition; // those that the sheet is about
    StateSet arrow_from;        // an arrow has been begun by a tap, and waits for a second one
    bool is_from_group;
    bool is_sliding;     // the edits of one drag are undone together
    int hint;            // the one that is shown, counted round and round
    const char *refusal; // why the last wish could not be met, in English
} BrainEditing;

struct Lab;

// Makes the edit that "Show me" has come to, if it has come to one.
void brain_editing_follow_solution(struct Lab *lab);
