// A family tree of enemies. Each follows its own rules and those of all its parents.
#pragma once

#include "chapters/maker/rules/inputs.h"

// A binary tree, row by row.
typedef enum {
    KIN_ENEMY,
    KIN_GROUND,
    KIN_FLYING,
    KIN_JELLY,
    KIN_HEDGEHOG,
    KIN_BAT,
    KIN_BEE,
    KIN_COUNT
} Kin;

enum { FIRST_CREATURE = KIN_JELLY, CREATURE_COUNT = KIN_COUNT - FIRST_CREATURE };

typedef enum {
    HABIT_CHASE,
    HABIT_NAP,
    HABIT_HOP,
    HABIT_FLY,
    HABIT_SPIN,
    HABIT_GLOW,
    HABIT_COUNT
} Habit;

typedef unsigned Habits; // one bit for each

typedef enum {
    FAMILY_WRITTEN, // the Habits written at each Kin
    // What the child does: takes a rule from somewhere, and drops it.
    FAMILY_TAKE = FAMILY_WRITTEN + KIN_COUNT, // counted from 1, like the next; 0 is empty hands
    FAMILY_FROM,
    FAMILY_DROP,
    // What follows.
    FAMILY_BEFORE, // the Habits that each creature began with
    FAMILY_RULES_BEFORE = FAMILY_BEFORE + CREATURE_COUNT,
    FAMILY_RULES,
    FAMILY_CHANGED,    // creatures that do not behave as before
    FAMILY_MOVED,      // the last Habit
    FAMILY_MOVED_FROM, // one bit for each Kin that gave up a copy
    FAMILY_MOVED_TO,
    FAMILY_MOVED_AT,
    FAMILY_CLOCK, // ticks into the round that the creatures act out again and again
    FAMILY_VALUE_COUNT
} FamilyValue;

// What a creature is doing at one moment. Every number goes from 0 to 1.
typedef struct {
    float along; // its track
    float height, turn, glow;
    float pace; // or to -1, on the way back
    bool is_asleep;
} Antics;

static inline int kin_parent(int kin) {
    return (kin - 1) / 2;
}

static inline bool has_habit(Habits habits, int habit) {
    return (habits >> habit & 1U) != 0;
}

int count_habits(Habits habits);
Habits family_written(const Toy *toy, int kin);
Habits family_habits(const Toy *toy, int kin); // written there or inherited
Habits family_habits_before(const Toy *toy, int creature);
Antics family_antics(const Toy *toy, Habits habits);
