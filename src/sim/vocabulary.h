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
    SENSE_COUNT
} Sense;

enum { SENSES_OF_A_BRAIN = SENSE_STATE };

Names sense_names(void);
float sense_value(const World *world, const Monster *monster, Sense sense);
