// A puzzle's file holds several trials and two brains. Its author works on one trial and one brain
// at a time, as if that were a plain scene, so every other edit serves for puzzles too.
#pragma once

#include "content/formats/scene.h"
#include "content/yaml/tree.h"

typedef struct {
    int trial;
    bool is_solution; // and not the brain that the child starts with
} Focus;

// The plain scene, which still has the key `puzzle`.
Node *focus_unfold(Arena *arena, const Scene *whole, Focus focus);
// The file again, from what became of that. `trial` is the entry under `trials` in `edited` that it
// was unfolded from, which an edit may have moved or taken out.
Node *focus_fold(Arena *arena, const Scene *whole, const Node *edited, const Node *trial,
                 bool is_solution);

static inline Node *trials_in(const Node *top) {
    return tree_get(tree_get(top, "puzzle"), "trials");
}
