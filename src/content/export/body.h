// The simple body that a monster has outside the lab, in Python and in Scratch side by side.
#pragma once

#include "base/buffer.h"
#include "content/export/export.h"
#include "sim/actions.h"
#include "sim/things.h"
#include "sim/vocabulary.h"

// Statements: lines of Python, and blocks in the notation of scratch_blocks.h. They are empty where
// the body's core sees to it. @ stands for the key of the sense, and ~ for that of the thing.
typedef struct {
    const char *python, *scratch; // NULL if the body cannot do this
    const char *label;            // of a sense that is a number
    const ThingRow *thing;        // that must be there for it, or NULL
} BodyRow;

extern const BodyRow BODY_SENSES[SENSE_COUNT];
extern const BodyRow BODY_ACTIONS[ACTION_COUNT];

const char *body_code(const BodyRow *row, ExportKind kind, const char *key, Arena *arena);
const char *body_sense_label(Sense sense, Words *words); // two or three words

typedef struct {
    bool senses[SENSE_COUNT], actions[ACTION_COUNT], things[THING_KIND_COUNT];
    bool has_at_once; // some rule is tested at every tick
} BodyNeeds;

BodyNeeds body_needs(const BrainFile *brain);
Vec2 body_thing_place(const ThingRow *thing); // in cells from the middle, with y upwards

// Both fill `file`.
void turtle_program(const Exported *monster, Words *words, Buffer *file);
void scratch_project(const Exported *monster, Words *words, Buffer *file);
