// The senses that conditions can name. A yes is 1 and a no is 0.
#pragma once

#include "base/names.h"
#include "sim/condition.h"

typedef enum {
    SENSE_SEES_HERO,
    SENSE_HEARS_HERO,
    SENSE_NOTICES_HERO,
    SENSE_DISTANCE,
    SENSE_IN_REACH,
    SENSE_READY,
    SENSE_PEACEFUL,
    SENSE_WAS_HIT,
    SENSE_PROVOKED,
    SENSE_CALLED,
    SENSE_DONE,
    SENSE_AT_LAST_SEEN,
    SENSE_UNSEEN_TIME,
    SENSE_STATE_TIME,
    SENSE_TIME_THERE,
    SENSE_AT_GATE,
    SENSE_HEALTH_LEFT,
    SENSE_HEALTH_PERCENT, // of its full health, from 0 to 100
    // Only the shy monster has these.
    SENSE_HUNGER,
    SENSE_THIRST,
    SENSE_SLEEP,
    SENSE_HUNGRY,
    SENSE_THIRSTY,
    SENSE_SLEEPY,
    SENSE_STARVING,
    SENSE_SUSPICION,
    SENSE_TRAPPED,
    SENSE_WAS_HURT,
    SENSE_CORNERED,
    SENSE_FOLLOWED_TIME,
    SENSE_WATCHED,
    SENSE_FOUND_OUT,
    SENSE_IN_HIDING,
    SENSE_AT_TREE,
    SENSE_HAS_FOOD,
    SENSE_KNOWS_COVER,
    SENSE_KNOWS_BED,
    SENSE_KNOWS_SHELTER,
    SENSE_KNOWS_WATER,
    SENSE_KNOWS_FOOD,
    SENSE_KNOWS_BAIT,
    SENSE_LEFT_SOMETHING,
    SENSE_ESCAPE_TIME,
    SENSE_NIGHT,
    SENSE_BAD_WEATHER,
    SENSE_AT_LEISURE,
    // A brain has only the senses above. Challenges know the rest too.
    SENSE_STATE,
    SENSE_STATE_BEFORE,
    SENSE_NEXT_THOUGHT,
    SENSE_BITES_NOW,
    SENSE_WOKE,
    SENSE_BEATEN,
    SENSE_HITS_TAKEN,
    SENSE_HITS_NEEDED,
    SENSE_WEAKER_SWORD_HITS,
    SENSE_SWORD_DAMAGE,
    SENSE_HERO_STILL,
    SENSE_GEMS_LEFT,
    SENSE_AT_DOOR,
    SENSE_ALARMS,
    SENSE_HUNTERS,
    SENSE_PLANS,
    SENSE_RIGHT_GUESSES,
    SENSE_GUARDIAN,
    SENSE_KIND,
    SENSE_AIM_LOCKED,
    SENSE_DODGES,
    SENSE_DODGES_IN_A_ROW,
    SENSE_LED_DODGES,
    SENSE_KINDS_DODGED,
    SENSE_HERO_HURT,
    SENSE_BURNING,
    SENSE_SLOWED,
    SENSE_FALLEN,
    SENSE_GATES_OPEN,
    SENSE_LOOTED,
    SENSE_AT_WELL,
    SENSE_RUNS_AWAY,
    // These are about the shy monster.
    SENSE_MUNCHING,
    SENSE_SIPPING,
    SENSE_IN_EARSHOT,
    SENSE_SHELTERED,
    SENSE_MEALS,
    SENSE_DROPPED_FOOD,
    SENSE_FETCHED,
    SENSE_FORGOTTEN,
    SENSE_BREAK_OUTS,
    SENSE_ON_BRIDGE_ROW, // the row of the bridge that it is on, or -1
    SENSE_COUNT
} Sense;

enum { SENSES_OF_A_BRAIN = SENSE_STATE };

Names sense_names(void);
float sense_value(const World *world, const Actor *monster, Sense sense);

static inline Term sense_term(Sense sense) {
    return (Term){TERM_SENSE, (int16_t)sense, 0};
}

static inline bool condition_is_about(const Condition *condition, Sense sense) {
    return same_term(condition->left, sense_term(sense));
}
