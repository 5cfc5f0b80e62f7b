// How a view changes the open scene while it runs: change the tree, then commit. On the workshop's
// pages that is the open creation. On any other page it is a copy, which lasts until the page is
// left.
#pragma once

#include "content/edits/creation.h"
#include "views/view.h"

typedef struct Editing {
    Creation creation;
    Scene shown;               // what the lab runs: the creation, dressed as `host`
    const Scene *host;         // the lesson page that is open
    struct Workshop *workshop; // which owns this; NULL on any other page, where the lab does
} Editing;

// The scene as nodes, and where new ones go. A commit makes new ones of both, and of all that
// `lab->scene` points to; the old ones can be read until the frame ends.
Node *edit_tree(const View *view);
Arena *edit_arena(const View *view);
// The chosen monster's entry under `kinds:` or `brains:`, made on first use. So call these only to
// change something, and only if there is a monster. To look, use `lab->scene`.
Node *edit_kind(const View *view);
Node *edit_brain(const View *view);
Node *edit_monster(const View *view); // its entry under `monsters:`
Node *edit_page(const View *view);
Node *edit_brain_template(const View *view, const char *name); // see `creation_brain_template`

// The run goes on in the changed scene. All commits of one drag, or of one visit to a text field,
// are one step to undo. What the reader refuses is taken back with a notice, and gives false.
bool edit_commit(const View *view);

// Says in the message area why something was not done.
void edit_advise(const View *view, const char *text);

// Undo and redo, cut from the right of `row`. They also answer to Ctrl+Z and Ctrl+Y.
void edit_show_undo(const View *view, Box *row);

void editing_begin_frame(const View *view);
void editing_enter(Lab *lab, Editing *editing, const Scene *host); // and starts a new run
void editing_dress(Editing *editing, const Scene *host);           // the run goes on
