// A party of four objects. After each call, a big jelly splashes them all.
#pragma once

#include "chapters/maker/rules/inputs.h"

enum { PARTY_SIZE = 4 };

typedef enum {
    STAT_LEVEL,
    STAT_EXPERIENCE,
    STAT_HEALTH,
    STAT_MAGIC,
    STAT_ATTACK,
    STAT_DEFENCE,
    STAT_COUNT
} Stat;

typedef enum { CALL_NONE, CALL_ATTACK, CALL_BARRIER, CALL_NO_MAGIC, CALL_TOO_DIZZY } Call;

typedef enum { TURN_WAITING, TURN_CALLING, TURN_SPLASHING } Turn;

typedef enum {
    PARTY_STATS, // STAT_COUNT for each member
    PARTY_BARRIER_COST = PARTY_STATS + PARTY_SIZE * STAT_COUNT,
    PARTY_ATTACK_EXPERIENCE,
    PARTY_LEVEL_EXPERIENCE,
    PARTY_FOE_FULL_HEALTH,
    PARTY_FOE_ATTACK,
    // What the child does. The calls go to the object that is open.
    PARTY_OPEN,
    PARTY_ATTACK,
    PARTY_BARRIER,
    // What follows.
    PARTY_SHOWN,  // the open one, counted from 1
    PARTY_OPENED, // one bit for each
    PARTY_OPENED_COUNT,
    PARTY_FOE_HARM,
    PARTY_TURN,
    PARTY_TURN_AT,
    PARTY_CALL,
    PARTY_CALLER,
    PARTY_TARGET,
    PARTY_CHANGE, // the health that the call took, or the magic that it found
    PARTY_LOSSES, // of the last splash, one for each member
    PARTY_ATTACKS = PARTY_LOSSES + PARTY_SIZE,
    PARTY_WEAKEST_SHIELDED,
    PARTY_VALUE_COUNT
} PartyValue;

extern const float PARTY_TURN_SECONDS;

static inline int party_stat(int member, Stat stat) {
    return PARTY_STATS + member * STAT_COUNT + (int)stat;
}

bool party_was_opened(const Toy *toy, int member);
bool party_is_shielded(const Toy *toy, int member); // by the last call
float party_foe_health(const Toy *toy);
