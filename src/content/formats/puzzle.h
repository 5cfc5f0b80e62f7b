// A puzzle is a scene whose first monster has a brain of its own, which the child changes until it
// wins every trial. A trial is that scene with some keys replaced. See docs/puzzles.md.
#pragma once

#include "content/formats/scene.h"
#include "sim/vocabulary.h"

enum { MOST_TRIALS = 8, MOST_WRONG_BRAINS = 8 };

// What a state or a rule can do besides.
typedef enum { ALSO_SAY, ALSO_COUNT, ALSO_CALLS, ALSO_KIND_COUNT } Also;

typedef struct {
    bool senses[SENSE_COUNT], actions[ACTION_COUNT], also[ALSO_KIND_COUNT];
} Offers;

typedef struct Puzzle {
    Offers offers;
    int par; // in rules; or 0
    int trial_count;
    const Node *brain;                   // the first monster's, as the scene has it
    const Node *solution, *wrong_brains; // each replaces parts of the brain that it starts with
    const Scene *trials;                 // NULL for a page of the lessons, to start quickly
} Puzzle;

// The last step of reading a scene.
void read_puzzle(Source *source, const Node *top, Scene *scene);
// The same puzzle with its trials, and with `brain` in the place of its own. False after a problem.
bool puzzle_with_brain(Source *source, const Scene *scene, const Node *brain, Scene *changed);
// The puzzle's brain with `changes`, which is its solution or one of its wrong brains.
Node *puzzle_changed_brain(const Puzzle *puzzle, const Node *changes, Arena *arena);
// Fails at the first word of a brain that the puzzle does not offer.
void puzzle_check_offers(Source *source, const Puzzle *puzzle, const Node *brain);
void offers_add_brain(Offers *offers, Arena *arena, const Node *brain); // all that it uses
// Lists under a file's key `puzzle` what the solution uses and the starting brain does not.
void puzzle_offer_for(Arena *arena, Node *puzzle, const Node *start, const Node *solution);
// These read all that `read_puzzle` leaves for later, and add its English to the phrases.
void puzzle_check(Source *source, const Scene *scene);
void puzzles_check(struct Library *library, Problems *problems);

// A scene that is no puzzle offers everything.
static inline bool offers_sense(const Scene *scene, Sense sense) {
    return scene->puzzle == NULL || scene->puzzle->offers.senses[sense];
}

static inline bool offers_action(const Scene *scene, Action action) {
    return scene->puzzle == NULL || scene->puzzle->offers.actions[action];
}

static inline bool offers_also(const Scene *scene, Also also) {
    return scene->puzzle == NULL || scene->puzzle->offers.also[also];
}

// A trial that is not won by the end of its `seconds` is lost.
static inline bool trial_is_over(const Scene *trial, const World *world) {
    return world->progress.outcome != OUTCOME_OPEN || world->tick >= trial->ticks;
}

int pupil_rule_count(const Scene *scene);
