// The chosen monster's brain as blocks: one script for its rules, and one for each state.
#pragma once

#include "content/edits/brain_edits.h"
#include "views/view.h"

// Where rules and states can be tapped.
typedef struct {
    bool has_open, was_tapped;
    BrainPart open, tapped; // the first is being edited
} BlockChoice;

void blocks_show(const View *view, Box box, BlockChoice *choice); // which may be NULL
