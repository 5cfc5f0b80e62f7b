// Tries many brains in one puzzle quickly: each is a table that goes straight into a trial's world.
#pragma once

#include "content/formats/puzzle.h"
#include "sim/stepper.h"

typedef struct {
    const Scene *scene;
    World *world;
    Stepper *stepper;
} Bench;

typedef struct {
    Arena arena;
    const Scene *page;
    Brain start, solution;
    Bench benches[MOST_TRIALS]; // the one that was lost last comes first
    bool needs[ACTION_COUNT];   // a goal asks for it, and no other brain has it
    int judged, played;         // brains; one that lacks a needed action is not played
} BrainJudge;

// The puzzle with its trials, and with `brain`. Fails the test if that is refused.
Scene puzzle_played_by(const Scene *page, const Node *brain, Arena *arena);

BrainJudge *brain_judge_new(const Scene *page);
void brain_judge_free(BrainJudge *judge);
bool brain_wins(BrainJudge *judge, const Brain *brain); // every trial

StateSet reachable_states(const Brain *brain);
void print_brain(const Brain *brain);
