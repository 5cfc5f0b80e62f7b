// Recording a solution, and trying out whether it still wins.
#pragma once

#include "content/formats/scene.h"

// While it records, the hero does only what a solution's steps can say, and only when they could
// say it. So the solution plays the very same run.
typedef struct Recorder {
    Command *moves;
    int count, capacity;
    Vec2 target;
    bool wants_to_run, wants_to_swing;
} Recorder;

void recorder_free(Recorder *recorder);
void recorder_wish(Recorder *recorder, const World *world, Command command);
void recorder_tick(Recorder *recorder, History *history); // before each tick
bool recorder_is_full(const Recorder *recorder);
Node *recorder_solution(const Recorder *recorder, int32_t last_tick, Arena *arena);

typedef enum {
    TRIAL_RUNNING,
    TRIAL_WON_BY_IDLING,
    TRIAL_NO_SOLUTION,
    TRIAL_SOLUTION_FAILS,
    TRIAL_SOLUTION_WINS,
} Verdict;

// All zero has tried nothing yet.
typedef struct {
    uint64_t version;
    History *history; // NULL once there is a verdict
    SolutionPlayer player;
    bool has_idled;
    Verdict verdict;
} Trial;

// Does one frame's share of the work. Another `version` of the scene starts it afresh.
Verdict trial_go_on(Trial *trial, const Scene *scene, uint64_t version);
void trial_free(Trial *trial);
