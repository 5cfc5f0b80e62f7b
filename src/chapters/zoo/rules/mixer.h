// The toy `mixer`: the child's recipe for a kind, beside the recipe of a mystery kind.
#pragma once

#include "sim/world.h"

typedef enum {
    MIX_SPECIES, // one of the scene's monsters, counted from 1
    MIX_HUE,
    MIX_LIGHTNESS,
    MIX_CHROMA,
    MIX_SIZE,
    MIX_HEALTH,
    MIX_HIDES_PART,
    MIX_COUNT
} Ingredient;

// Each recipe begins at one of the first two.
enum {
    MIXER_OWN = 0,
    MIXER_MYSTERY = MIX_COUNT,
    MIXER_PICKED = 2 * MIX_COUNT, // the kind that was tapped last, counted from 1, or 0
    MIXER_WRONG,
    MIXER_VALUE_COUNT
};

extern const ToyKind MIXER_TOY;

// Colours need only be near, because eyes and projectors differ.
bool mixer_matches(const Toy *toy, Ingredient ingredient);
