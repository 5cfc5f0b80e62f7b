// Scenes written in a test, and runs of them.
#pragma once

#include "content/formats/library.h"

// The built-in lessons, read once. MONSTERLAB_TEST_LESSONS may name a folder that overrides them.
Library *test_library(void);

const Scene *scene_from(const char *yaml); // fails the test if it is refused
const char *refusal_of(const char *yaml);  // fails the test if it is not; the file is "scene.yaml"
const Scene *lesson_page(const char *id);

// Runs `test` once for each page whose id contains `part`, with that id as its state.
int run_for_each_page(void (*test)(void **state), const char *part);
int run_for_each_puzzle(void (*test)(void **state), const char *part);

History *run_for(const Scene *scene, float seconds); // free it with `history_free`
void run_on(History *history, float seconds);

const char *state_name(const Scene *scene, const World *world, int monster);
// When that monster first came into the state at or after `seconds`, or -1.
float time_of_state(const Scene *scene, const History *history, int monster, const char *state,
                    float seconds);

static inline bool scene_is_match(const Scene *scene) {
    return node_get(scene->tree, "match") != NULL;
}

// In the workshop the child sets the challenge, and the tournament has none.
bool has_own_task(const Scene *page);

Actor first_monster(const Scene *scene); // as it is at the start
