// Recording a solution while a child plays.
#pragma once

#include "content/edits/creation.h"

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
void recorder_write(const Recorder *recorder, int32_t last_tick, Creation *creation);
// As the `script`, in which the hero only walks.
void recorder_write_walk(const Recorder *recorder, int32_t last_tick, Creation *creation);
