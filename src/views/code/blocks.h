// The chosen monster's brain as blocks: one script for its rules, and one for each state.
#pragma once

#include "content/edits/brain_edits.h"
#include "views/view.h"

// With `tapped`, rules and states can be tapped, and it returns whether one was.
bool blocks_show(const View *view, Box box, BrainPart *tapped);
