// A page's challenge: goals made of conditions, with holding and order, and the wrong ways that it
// knows. No tick is taken away without a remark that says so.
#pragma once

#include "sim/condition.h"

enum { MOST_GOALS = 8, MOST_WRONG_WAYS = 6 };

typedef struct {
    Conditions when; // for any one monster
    int32_t hold_ticks;
} Goal;

typedef enum { THEN_GO_ON, THEN_UNTICK, THEN_END } Consequence;

typedef struct {
    Conditions when;    // for any one monster
    int32_t hold_ticks; // with 0 it is an event, whose remark stays for a while
    int32_t at_goal;    // counted from 1: only while this is the first open goal; 0 is always
    Consequence then;
} WrongWay;

typedef struct {
    Goal goals[MOST_GOALS];
    int32_t goal_count;
    int16_t in_order;
    int16_t is_trial; // of a puzzle, so it is set to the first monster and not to the hero
    Conditions lost_when;
    WrongWay wrong_ways[MOST_WRONG_WAYS];
    int32_t wrong_way_count;
} Challenge;

typedef enum {
    OUTCOME_OPEN,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_ARRANGED, // figures were put by hand in a challenge that is about getting there
} Outcome;

// What the challenge has to say just now.
typedef enum {
    REMARK_NONE,
    REMARK_ARRANGED,   // ticks are gone, because figures were put by hand
    REMARK_NEW_ROUND,  // ticks are gone, because a new round began
    REMARK_ALL_BEATEN, // an open goal needs a monster, and none is left
    REMARK_WRONG_WAY,  // the first of them; the others follow
} Remark;

typedef struct {
    int32_t held_ticks[MOST_GOALS];
    int32_t wrong_ticks[MOST_WRONG_WAYS];
    Outcome outcome;
    int32_t ended_at;
    int32_t remark_until; // the last tick in which `remark` is made
    int16_t remark;       // a Remark
    int16_t was_shown;    // "Show me" had a hand in it, so it earns no star
} Progress;

int goal_monster(const Goal *goal); // the one that it names by its number, or NOBODY
bool challenge_is_against(const World *world, const Actor *monster); // it is no friend
float goal_share(const World *world, int goal);                      // 0 to 1
bool goal_is_met(const World *world, int goal);
int goals_met(const World *world);
// Whether more ticks would change the progress, even if nothing else in the world moved.
bool challenge_is_counting(const World *world);

void challenge_tick(World *world);
void challenge_note_arranging(World *world);
// Goals that stand alone are kept; an attempt that can be lost starts afresh.
void challenge_note_new_round(World *world);
