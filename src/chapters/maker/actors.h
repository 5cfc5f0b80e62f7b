// The pets, the party and the enemies of this chapter. They share one skeleton, and the hero's
// face.
#pragma once

#include "views/figure.h"

typedef enum {
    ACTOR_BUNNY,
    ACTOR_KITTEN,
    ACTOR_DRAGON,
    ACTOR_CHICK,
    ACTOR_KNIGHT,
    ACTOR_WIZARD,
    ACTOR_SCOUT,
    ACTOR_BARD,
    ACTOR_JELLY,
    ACTOR_HEDGEHOG,
    ACTOR_BAT,
    ACTOR_BEE,
} Character;

// What a Pose cannot say.
typedef struct {
    float lift; // above its shadow, in cells
    float degrees;
    bool is_asleep;
} Stunt;

// A cell is about as wide as the body, and the feet are half a cell below `pose->at`.
void actor_draw(DrawList *list, Character actor, const Pose *pose, Stunt stunt);
// Standing still, as large as fits in `box`.
void actor_portrait(DrawList *list, Character actor, Box box, Mood mood, float seconds);
