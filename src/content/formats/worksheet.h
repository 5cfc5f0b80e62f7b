// A file in lessons/worksheets/: the exercises that the handout adds to a chapter. It holds no
// answers, because those come from the rules. docs/worksheets.md describes it.
#pragma once

#include "content/formats/library.h"

enum { MOST_EXERCISES = 12, MOST_ITEMS = 12, MOST_SUM_TERMS = 4, GRID_WIDTH = 8, GRID_HEIGHT = 6 };
enum { MOST_TRACED_SENSES = 4 };

typedef enum {
    EXERCISE_CONE,    // which spots does the monster see?
    EXERCISE_PATH,    // the shortest way from the monster to the hero
    EXERCISE_DIAGRAM, // states with their names left out
    EXERCISE_EXITS,   // where the arrows of some states lead
    EXERCISE_TABLE,   // the rules of a diagram, as rows with gaps
    EXERCISE_TRACE,   // the state after each of some decisions
    EXERCISE_BOXES,   // which pairs collide?
    EXERCISE_LEVELS,  // a table of health, damage and hits
    EXERCISE_SUMS,
    EXERCISE_DRAWING, // room for the child's own idea
    EXERCISE_SCRATCH, // scripts with gaps, to be built in Scratch
    EXERCISE_KIND_COUNT
} ExerciseKind;

// Worked from left to right.
typedef struct {
    const char *text;
    Term terms[MOST_SUM_TERMS];
    char signs[MOST_SUM_TERMS]; // + - * or /, before each term but the first
    int count;
} Sum;

typedef union {
    Vec2 spot;
    int state, level;
    Box pair[2];
    Sum sum;
    Term sense; // for a trace: each one that its brain asks about
} ExerciseItem;

typedef struct {
    ExerciseKind kind;
    const char *title, *text;
    const Scene *scene; // has a monster
    ExerciseItem items[MOST_ITEMS];
    int item_count;
} Exercise;

typedef struct {
    const char *chapter;
    Exercise *exercises;
    int count;
    bool comes_first; // the children plan on it before they go to the computer
} Worksheet;

typedef struct {
    Worksheet *all;
    int count;
} Worksheets;

// Adds their English to `phrases`, if that is not NULL. A broken one is reported and left out.
Worksheets worksheets_read(const Library *library, Phrases *phrases, Arena *arena,
                           Problems *problems);
