// Any bytes as a scene, or as a teacher's lesson. A scene that is accepted is also run with its
// solution, rewound, saved and read again, and given a brain of its own.
#include "../support/invariants.h"
#include "app/commands/commands.h"
#include "content/edits/creation.h"
#include "content/formats/sequence.h"
#include "fuzz.h"

#include <string.h>

enum { TICKS = 40 };

static const Library *lessons(void) {
    static Library library;
    Problem problem;
    if (library.language_count == 0 && !open_library(NULL, &library, &problem)) {
        fuzz_refute(problem.text);
    }
    return &library;
}

static void run(const Scene *scene) {
    History *history = scene_begin(scene);
    SolutionPlayer player = {0};
    fuzz_refute(world_fault(history_world(history)));
    for (int i = 0; i < TICKS; i++) {
        solution_play(&player, scene->solution, history);
        history_step(history);
        fuzz_refute(world_fault(history_world(history)));
    }
    fuzz_refute(rewind_fault(history, 0));
    history_free(history);
}

// NOLINTNEXTLINE(misc-no-recursion): a file's nesting is limited
static bool is_same_tree(const Node *a, const Node *b) {
    bool is_same = a->kind == b->kind && a->count == b->count && strcmp(a->text, b->text) == 0 &&
                   (a->key == NULL || strcmp(a->key, b->key) == 0);
    for (a = a->first, b = b->first; is_same && a != NULL; a = a->next, b = b->next) {
        is_same = is_same_tree(a, b);
    }
    return is_same;
}

static void save_and_read(Creation *creation) {
    const Version *before = creation->now;
    Problem problem;
    fuzz_refute(creation_commit(creation, &problem) ? NULL : problem.text);
    fuzz_refute(is_same_tree(&before->tree, &creation->now->tree) ? NULL : "saving changes it");
}

// As the workshop's first edit of a monster does. A limit may stand in the way.
static void give_own_brain(Creation *creation) {
    Problem problem;
    if (tree_at(tree_get(&creation->now->tree, "monsters"), 0) != NULL) {
        subject_own_brain((Subject){creation, 0});
        const bool is_fine = creation_commit(creation, &problem) || strstr(problem.text, "limit");
        fuzz_refute(is_fine ? NULL : problem.text);
    }
}

static void try_as_scene(Library *library, const File *file) {
    Problem problem;
    const Scene *scene = library_read_scene(library, file, &library->arena, &problem);
    if (scene == NULL) {
        fuzz_check_refusal(file, &problem);
        return;
    }
    run(scene);
    Creation creation = {0};
    fuzz_refute(creation_open(&creation, file, scene->context, &problem) ? NULL : problem.text);
    save_and_read(&creation);
    give_own_brain(&creation);
    creation_close(&creation);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Library borrowed = *lessons();
    borrowed.arena = (Arena){0};
    const File file = fuzz_file("scene.yaml", bytes, size, &borrowed.arena);
    Problem problem;
    if (strstr(file.bytes, "pages") == NULL || !sequence_is_in(&file)) {
        try_as_scene(&borrowed, &file);
    } else if (sequence_read(&borrowed, &file, &borrowed.arena, &problem) == NULL) {
        fuzz_check_refusal(&file, &problem);
    }
    arena_free(&borrowed.arena);
    return 0;
}
