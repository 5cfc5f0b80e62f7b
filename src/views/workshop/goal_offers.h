// The goals that a child can pick for a challenge, and what each needs on the map.
#pragma once

#include "views/view.h"

enum { GOAL_OFFER_COUNT = 8, NO_THING = -1 };

// The English goes into the file, so that the finished page has every language.
typedef struct {
    const char *label, *when, *picture;
    int thing; // that picking it puts on the map
    bool needs_sword;
    int hold;
    bool (*is_possible)(const World *world);
    const char *advice; // if it is not
} GoalOffer;

extern const GoalOffer GOAL_OFFERS[GOAL_OFFER_COUNT];
