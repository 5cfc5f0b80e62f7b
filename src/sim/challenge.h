// A page's challenge: goals made of conditions, with holding and order.
#pragma once

#include "sim/condition.h"

enum { MOST_GOALS = 8 };

typedef struct {
    Conditions when; // for any one monster
    int32_t hold_ticks;
} Goal;

typedef struct {
    Goal goals[MOST_GOALS];
    int32_t goal_count;
    int32_t in_order;
    Conditions lost_when; // with none, it cannot be lost
} Challenge;

typedef enum {
    OUTCOME_OPEN,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_ARRANGED, // figures were put by hand in a challenge that is about getting there
} Outcome;

typedef struct {
    int32_t held_ticks[MOST_GOALS];
    Outcome outcome;
    int32_t ended_at;
    int32_t was_shown; // "Show me" had a hand in it, so it earns no star
} Progress;

float goal_share(const World *world, int goal); // 0 to 1
bool goal_is_met(const World *world, int goal);
int goals_met(const World *world);

void challenge_tick(World *world);
void challenge_note_arranging(World *world);
// Goals that stand alone are kept; an attempt that can be lost starts afresh.
void challenge_note_new_round(World *world);
