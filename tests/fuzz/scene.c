// Any bytes as a scene. One that is accepted is also run, with its solution, and rewound.
#include "../support/invariants.h"
#include "app/commands.h"
#include "fuzz.h"

enum { TICKS = 40 };

static SceneContext lessons(void) {
    static Library library;
    Problem problem;
    if (library.language_count == 0 && !open_library(NULL, &library, &problem)) {
        fuzz_refute(problem.text);
    }
    return (SceneContext){&library.bestiary, library.instruments, NULL};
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

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    const File file = fuzz_file("scene.yaml", bytes, size, &arena);
    Scene scene;
    Problem problem;
    if (scene_read(&file, "scene", lessons(), &arena, &scene, &problem)) {
        run(&scene);
    } else {
        fuzz_check_refusal(&file, &problem);
    }
    arena_free(&arena);
    return 0;
}
