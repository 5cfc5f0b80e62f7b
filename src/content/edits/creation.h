// A scene that can be changed. It is its YAML text: an edit changes the tree, the tree is written,
// and the ordinary reader makes the scene of that. So whatever runs can also be saved.
#pragma once

#include "content/edits/focus.h"
#include "content/formats/own_words.h"
#include "content/yaml/tree.h"

enum { CREATION_MOST_STEPS = 200, CREATION_MOST_STEP_BYTES = 16 * 1024 * 1024 };

typedef struct {
    char *texts[CREATION_MOST_STEPS];   // the newest last
    Focus focuses[CREATION_MOST_STEPS]; // where each was made
    int count;
} Steps;

typedef struct Version {
    Arena arena; // new nodes go here too
    const char *text;
    uint64_t number; // counted from 1
    Scene whole;     // as the text has it
    Node tree;       // these two are the same, or else what is in focus of a puzzle
    Scene scene;
    const Node *trial;     // that one's entry in `tree`, or NULL
    struct Version *older; // see `creation_tidy`
} Version;

// All zero is a closed one.
typedef struct {
    Version *now;
    Steps undo, redo;
    bool is_in_step;  // further commits join the last step of `undo`
    bool is_authored; // a puzzle is being made, and not solved
    Focus focus;      // on such a puzzle
} Creation;

// After a problem it stays as it was. Otherwise it has nothing to undo.
bool creation_open(Creation *creation, const File *file, SceneContext context, Problem *problem);
void creation_close(Creation *creation);
// Reads the same text against other lessons, and keeps its steps.
bool creation_reread(Creation *creation, SceneContext context, Problem *problem);

// Makes what was done to `now->tree` count. After a problem the tree stays as it was left, so that
// it can be mended, or else given up with `creation_revert`.
bool creation_commit(Creation *creation, Problem *problem);
void creation_revert(Creation *creation);
void creation_focus(Creation *creation, Focus focus);  // no step to undo
bool creation_step(Creation *creation, bool forwards); // redo or undo; false if there is none
void creation_forget_steps(Creation *creation);
// Older versions stay readable until this is called.
void creation_tidy(Creation *creation);

// Sets a text that a child has typed, so that it is never translated.
void creation_set_typed(Creation *creation, Node *map, const char *key, const char *typed);

// One of the monsters that the file lists.
typedef struct {
    Creation *creation;
    int monster;
} Subject;

Node *subject_entry(Subject subject); // under `monsters:`; NULL if there are not so many
// These two are as of the last commit.
const Kind *subject_kind(Subject subject);
const BrainFile *subject_brain(Subject subject);
// Its entry under `kinds:`. One that is of a kind from the lessons first gets a kind of its own,
// which is based on that.
Node *subject_own_kind(Subject subject);
// The same for its entry under `brains:`, which begins as a copy of the brain that it has.
Node *subject_own_brain(Subject subject);
// A copy of a brain from the lessons, or NULL if there is none of that name.
Node *creation_brain_template(Creation *creation, const char *name);
