// The words that a child can tap instead of typing them.
#pragma once

#include "content/formats/brain_file.h"
#include "content/language/words.h"

typedef enum {
    PALETTE_GRAMMAR, // if, and, return, ==
    PALETTE_STATE,   // "chase"; the index is the state
    PALETTE_SENSE,   // me.sees_hero, me.distance <= 3; the index is a Sense
    PALETTE_ACTION,  // "dance": after `return` it makes a new state; the index is an Action
    PALETTE_EXTRA,   // say("…"); the index is a PaletteExtra
} PaletteKind;

typedef enum { EXTRA_SAY, EXTRA_ADD, EXTRA_RESET, EXTRA_CALL, EXTRA_AT_ONCE } PaletteExtra;

typedef struct {
    PaletteKind kind;
    int index;
    const char *text; // to show and to insert, with no spaces around it
    int caret;        // the byte in it where typing goes on
} PaletteWord;

typedef struct {
    const PaletteWord *all; // in the order of their kinds
    int count;
} PythonPalette;

// Every sense and action is there, so leave out what a page does not offer.
PythonPalette python_palette(const BrainFile *brain, Words *words, Arena *arena);
