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

typedef struct {
    float own[MIX_COUNT], mystery[MIX_COUNT];
    int picked; // the kind that was tapped last, counted from 1, or 0
    int wrong;  // how many ingredients differ
} Mixer;

// Colours need only be near, because eyes and projectors differ.
bool mixer_matches(const Mixer *toy, Ingredient ingredient);
