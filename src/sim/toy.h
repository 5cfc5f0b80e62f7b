// A toy is a few named values with rules of its own, for pages that are not about a hunt. It lives
// in the world, so commands, challenges and solutions work on it as on everything else.
#pragma once

#include "sim/condition.h"
#include "sim/path.h"

enum { MOST_TOY_VALUES = 64, MOST_TOY_KINDS = 64 };

typedef struct {
    int32_t kind; // for `toy_kind_at`, but counted from 1; 0 is none
    float values[MOST_TOY_VALUES];
} Toy;

typedef struct {
    const char *name;
    const Field *values;
    int value_count;
    // Works out the values that follow from the others, after every command and tick.
    void (*update)(World *world, PathFinder *finder);
    void (*tick)(World *world); // may be NULL
    bool plays_dungeon;         // its world is stocked with the depths and their breeds
} ToyKind;

const ToyKind *toy_kind_at(int index); // as the chapters list them; NULL after the last

static inline const ToyKind *toy_kind(const Toy *toy) {
    static const ToyKind NONE = {.name = "none"};
    return toy->kind > 0 ? toy_kind_at(toy->kind - 1) : &NONE;
}

// A row of a toy's table for a value that the page gives, or that a child or a solution sets.
#define TOY_KNOB(name, low, high, step)                                                            \
    { .key = (name), .least = (low), .most = (high), .slider = {(low), (high), (step)}, }
#define TOY_WHOLE(name, low, high) TOY_KNOB(name, low, high, 1)

// One for a value that is worked out, and that nobody sets.
#define TOY_RESULT(name)                                                                           \
    { .key = (name) }
