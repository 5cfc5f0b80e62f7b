// How a view changes the open scene: it calls functions of content/edits, and then `edit_commit`.
#pragma once

#include "views/lab_edits.h"
#include "views/view.h"

// The run goes on in the changed scene. All commits of one drag, or of one visit to a text field,
// are one step to undo. What the reader refuses is taken back with a notice, and gives false.
bool edit_commit(const View *view);

// Both say in the message area why something was not done. `english` has a {most}.
void edit_advise(const View *view, const char *text);
void edit_advise_limit(const View *view, const char *english, int most);
void edit_tell_of_loss(const View *view); // of a part of the challenge

// Undo and redo, cut from the right of `row`. They also answer to Ctrl+Z and Ctrl+Y.
void edit_show_undo(const View *view, Box *row);

void editing_begin_frame(const View *view);
