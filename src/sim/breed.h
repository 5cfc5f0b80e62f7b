// What monsters of the same kind, level and numbers share. The values themselves are in lessons/.
#pragma once

#include "sim/fields.h"
#include "sim/wild/nature.h"

#include <stdint.h>

enum { MOST_ATTACKS = 2, MOST_KINDS = 256 };

typedef enum {
    STYLE_SWING, // hits a fan round the monster
    STYLE_RAM,   // charges down a lane
    STYLE_LEAP,  // lands on a disc
    STYLE_SHOT,  // sends a projectile down a lane
} AttackStyle;

typedef enum { EFFECT_NONE, EFFECT_BURNING, EFFECT_SLOWED, EFFECT_FALLEN, EFFECT_COUNT } Effect;

// Its wind-up, damage and cooldown are the profile's.
typedef struct {
    AttackStyle style;
    Effect effect;
    float reach;   // a share of the profile's
    float angle;   // of a swing
    float width;   // of a lane or a landing disc
    float speed;   // of a ram, a leap or a shot
    float reverse; // how far the monster backs away as its warning
    int32_t note;  // whose pictures and words it has; nothing in the rules depends on it
} Attack;

typedef struct {
    Attack each[MOST_ATTACKS];
    int32_t count;
} Attacks;

typedef enum { GUARDIAN_NONE, GUARDIAN_DESCENT, GUARDIAN_SIDE } Guardian;

typedef struct {
    Profile base;    // at level 1, before the multipliers
    Profile times;   // the multipliers of its kind, and of a guardian
    Profile profile; // with those, at its level
    int32_t level, brain;
    Attacks attacks;
    Nature nature; // of a shy monster
} Breed;

// base × multiplier × (1 + share × (level − 1)), rounded once, at the end.
Profile breed_profile(const Breed *breed, const Settings *settings);
