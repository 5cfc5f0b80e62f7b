// The goals that a child can pick for a challenge, and what each needs on the map.
#pragma once

#include "content/edits/goal_edits.h"
#include "views/view.h"

typedef struct {
    GoalText goal;
    const char *picture;
    const char *thing; // that it needs, and that picking it puts on the map; or NULL
    bool (*is_possible)(const World *world); // NULL if that is all that it needs
    const char *advice;                      // if it is not possible
    bool needs_sword;
    bool is_rare; // on offer only once its thing is on the map
} GoalOffer;

// Each is in the order of its tab.
typedef enum {
    GOAL_DOOR,
    GOAL_GEMS,
    GOAL_BEAT_ANY,
    GOAL_GATE,
    GOAL_DODGE,
    GOAL_CHASED,
    GOAL_WELL,
    GOAL_CATCH,
    GOAL_KEY,
    GOAL_UNLOCK,
    GOAL_PLATE,
    GOAL_FLAG,
    HERO_GOAL_COUNT
} HeroGoal;

typedef enum {
    GOAL_BEAT_IT,
    GOAL_ITS_TEAM_WINS,
    GOAL_IT_STAYS_CLOSE,
    GOAL_IT_TALKS,
    GOAL_IT_CHASES,
    GOAL_IT_FLEES,
    GOAL_IT_PATROLS,
    GOAL_IT_IS_HOME,
    GOAL_IT_BRINGS,
    GOAL_IT_LEAVES,
    MONSTER_GOAL_COUNT
} MonsterGoal;

extern const GoalOffer HERO_GOALS[HERO_GOAL_COUNT];
extern const GoalOffer MONSTER_GOALS[MONSTER_GOAL_COUNT]; // about one monster, which is {who}

// `start` is the creation's world before its first tick.
bool goal_is_possible(const GoalOffer *offer, const Creation *creation, const World *start);
