// The names that conditions can use: senses for everyone, and measures for challenges only.
#pragma once

#include "base/names.h"
#include "sim/world.h"

// Each has a row in senses.c. The editor offers them in this order.
typedef enum {
    SENSE_SEES_HERO,
    SENSE_HEALTH_PERCENT,
    SENSE_NOTICES_HERO,
    SENSE_DONE,
    SENSE_STATE_TIME,
    SENSE_DISTANCE,
    SENSE_WAS_HIT,
    SENSE_HEARS_HERO,
    SENSE_IN_REACH,
    SENSE_READY,
    SENSE_UNSEEN_TIME,
    SENSE_AT_LAST_SEEN,
    SENSE_TIME_THERE,
    SENSE_CALLED,
    SENSE_PROVOKED,
    SENSE_HEALTH_LEFT,
    SENSE_PEACEFUL,
    SENSE_AT_GATE,
    SENSE_NIGHT,
    SENSE_BAD_WEATHER,
    SENSE_IN_HIDING,
    SENSE_WAS_HURT,
    SENSE_AT_LEISURE,
    SENSE_HUNGER,
    SENSE_THIRST,
    SENSE_SLEEP,
    SENSE_SUSPICION,
    SENSE_HUNGRY,
    SENSE_THIRSTY,
    SENSE_SLEEPY,
    SENSE_STARVING,
    SENSE_TRAPPED,
    SENSE_CORNERED,
    SENSE_FOLLOWED_TIME,
    SENSE_WATCHED,
    SENSE_FOUND_OUT,
    SENSE_AT_TREE,
    SENSE_HAS_FOOD,
    SENSE_SWIMS,
    SENSE_KNOWS_COVER,
    SENSE_KNOWS_BED,
    SENSE_KNOWS_SHELTER,
    SENSE_KNOWS_WATER,
    SENSE_KNOWS_FOOD,
    SENSE_KNOWS_BAIT,
    SENSE_LEFT_SOMETHING,
    SENSE_ESCAPE_TIME,
    SENSE_HURT,
    SENSE_SEES_FOE,
    SENSE_NEAR_FOE,
    SENSE_HEARS_FOE,
    SENSE_FOE_DISTANCE,
    SENSE_FOE_IN_REACH,
    SENSE_FOE_LOOKS,
    SENSE_SEES_FRIEND,
    SENSE_NEAR_FRIEND,
    SENSE_SEES_GEM,
    SENSE_NEAR_GEM,
    SENSE_CARRIES_GEM,
    SENSE_SEES_KEY,
    SENSE_NEAR_KEY,
    SENSE_CARRIES_KEY,
    SENSE_SEES_FLAG,
    SENSE_NEAR_FLAG,
    SENSE_CARRIES_FLAG,
    SENSE_SEES_DOOR,
    SENSE_NEAR_DOOR,
    SENSE_IS_SEEN,
    SENSE_IN_DANGER,
    SENSE_AT_HOME,
    SENSE_ON_PLATE,
    SENSE_KNOCK,
    SENSE_KNOCK_RED,
    SENSE_KNOCK_BLUE,
    SENSE_FRIEND_CALLS,
    SENSE_OWN_COUNT,
    SENSE_DIE,
    SENSE_SEES_CARRIER,
    SENSE_SHIRT,
    SENSE_THEIR_GEMS,
    SENSE_AHEAD,
    SENSE_TIME_LEFT,
    SENSE_COUNT
} Sense;

// The first rows of measures.c. The others need no name in C.
typedef enum {
    MEASURE_STATE,
    MEASURE_STATE_BEFORE,
    MEASURE_KIND,
    MEASURE_HITS_TAKEN,
    MEASURE_HITS_NEEDED,
    MEASURE_WEAKER_SWORD_HITS,
    MEASURE_SWORD_DAMAGE,
    MEASURE_ACTION,
    MEASURE_ACTION_BEFORE,
    MEASURE_SAID,
    MEASURE_MONSTER,
    MEASURE_BEATEN,
} Measure;

// How much it is worth saying that a sense stands in a rule's way.
typedef enum {
    INTEREST_PLAIN,
    INTEREST_RARE,  // its "no" goes without saying
    INTEREST_TIMER, // a child can watch it run out
} Interest;

typedef struct {
    const char *yes, *no; // a number has only `yes`, with a {limit} such as "up to 3"
} Brief;

typedef struct {
    const char *key;
    double (*value)(const World *world, const Actor *me);
    unsigned requirements; // for an actor that does not meet them, the value is 0
    Wording words;
    const char *icon;
    Brief brief, brief_of_foe; // for an arrow
    const Wording *of_foe;     // in place of `words` that say "you", when another foe is meant
    bool is_fleeting; // true for one tick, which only a rule with `every_tick` is sure to catch
    bool names_hero;  // it is about `senses_you`, and not about its target
    struct {
        Unit unit;
        Range range; // of its slider
        Test usual_test;
        float usual_limit;
    } scale; // only for a number
    // Plainer words for this very case, or NULL. They may name {distance}, {sight}, {hearing} and
    // {reach}.
    const char *const *(*detail)(const Evidence *evidence, float value);
    Interest interest;
} SenseRow;

// Defines the function of a sense or a measure, where one expression over `world` and `me` will do.
#define SENSE(name, ...)                                                                           \
    static double name(const World *world, const Actor *me) {                                      \
        (void)world;                                                                               \
        (void)me;                                                                                  \
        return __VA_ARGS__;                                                                        \
    }                                                                                              \
    static double name(const World *, const Actor *)

extern const SenseRow SENSES[SENSE_COUNT];
extern const SenseRow MEASURES[];

static inline Names sense_names(void) {
    return NAMES_OF(SENSES);
}

Names measure_names(void);

static inline bool row_is_number(const SenseRow *row) {
    return row->scale.range.step > 0;
}

static inline double row_value(const SenseRow *row, const World *world, const Actor *me) {
    const bool lacks_needs = (row->requirements & REQUIRES_NEEDS) != 0 && !has_needs(world, me);
    return lacks_needs ? 0 : row->value(world, me);
}

static inline float sense_value(const World *world, const Actor *me, Sense sense) {
    return (float)row_value(&SENSES[sense], world, me);
}

static inline float measure_value(const World *world, const Actor *me, Measure measure) {
    return (float)row_value(&MEASURES[measure], world, me);
}

static inline Term sense_term(Sense sense) {
    return (Term){TERM_SENSE, (int16_t)sense, 0};
}

static inline Term measure_term(Measure measure) {
    return (Term){TERM_MEASURE, (int16_t)measure, 0};
}

// NULL if the term is no sense.
static inline const SenseRow *sense_row(Term term) {
    return term.kind == TERM_SENSE ? &SENSES[term.index] : NULL;
}

static inline bool condition_is_about(const Condition *condition, Sense sense) {
    return same_term(condition->left, sense_term(sense));
}
