// Every number that a file or a slider can set. The values themselves are in lessons/.
#pragma once

typedef enum {
    UNIT_NONE,
    UNIT_CELLS,
    UNIT_SPEED,
    UNIT_SECONDS,
    UNIT_DEGREES,
    UNIT_SHARE, // 0.17 is shown as 17 %
} Unit;

typedef struct {
    float low, high, step;
} Range;

typedef struct {
    const char *key;
    const char *label;
    Unit unit;
    double least, most; // what a file may say
    Range slider;
    double usual; // a profile number, for a species that does not name it
} Field;

// A monster's profile.
typedef enum {
    FIELD_HEALTH,
    FIELD_DAMAGE,
    FIELD_AGGRO,
    FIELD_GIVE_UP,
    FIELD_CHASE_SPEED,
    FIELD_WANDER_SPEED,
    FIELD_REACH,
    FIELD_WIND_UP,
    FIELD_COOLDOWN,
    FIELD_VIEW_ANGLE,
    FIELD_HEARING,
    FIELD_CALL_RANGE,
    FIELD_SIZE,
    FIELD_POISE,
    FIELD_XP,
    FIELD_COINS,
    FIELD_THINK,
    FIELD_MEMORY,
    FIELD_GRUDGE,
    FIELD_ALERT_TIME,
    FIELD_SEARCH_TIME,
    FIELD_RECOVER,
    FIELD_SHORT_REST,
    FIELD_LONG_REST,
    FIELD_STROLL,
    FIELD_COUNT
} ProfileField;

typedef struct {
    double of[FIELD_COUNT];
} Profile;

// The rules that hold for the whole world.
typedef enum {
    SETTING_HERO_HEALTH,
    SETTING_HERO_SPEED,
    SETTING_HURRY_SPEED,
    SETTING_SWORD_REACH,
    SETTING_SWORD_PACE,
    SETTING_KNOCKBACK,
    SETTING_POISE_TIME,
    SETTING_PEACE,
    SETTING_TELEGRAPH,
    SETTING_AIM_LOCK,
    SETTING_SAFE_TOUCH,
    SETTING_SLOW_THINKING,
    SETTING_LEAD,
    SETTING_BURN_TIME,
    SETTING_BURN_DAMAGE,
    SETTING_SLOW_TIME,
    SETTING_SLOW_SHARE,
    SETTING_FALL_TIME,
    SETTING_GATE_RANGE,
    SETTING_ARENA_RANGE,
    SETTING_SIDE_SIGHT,
    SETTING_GLIMPSE_TIME,
    SETTING_STUCK_TIME,
    SETTING_THINK_SPREAD,
    SETTING_HEALTH_SHARE,
    SETTING_DAMAGE_SHARE,
    SETTING_REWARD_SHARE,
    SETTING_SWORD,
    // The shy monster and its world.
    SETTING_DAY_LENGTH,
    SETTING_HUNGER_RATE,
    SETTING_THIRST_RATE,
    SETTING_SLEEP_RATE,
    SETTING_NEED_FELT,
    SETTING_NEED_MET,
    SETTING_CANNOT_WAIT,
    SETTING_STARVING_AT,
    SETTING_MEAL_TIME,
    SETTING_DRINK_TIME,
    SETTING_SLEEP_TIME,
    SETTING_CLIMB_TIME,
    SETTING_DIG_TIME,
    SETTING_REGROW_TIME,
    SETTING_LIGHT_COST,
    SETTING_PLANS_AHEAD,
    SETTING_LAMP_RANGE,
    SETTING_ANIMALS_SCARE,
    SETTING_CALM_TIME,
    SETTING_COVER_RANGE,
    SETTING_FOUND_RANGE,
    SETTING_CLOSE_RANGE,
    SETTING_FOLLOW_TIME,
    SETTING_BACK_OFF,
    SETTING_TRUST_RATE,
    SETTING_ROPE_TRUST_RATE,
    SETTING_RETURN_TIME,
    SETTING_BREAK_OUT_TIME,
    SETTING_EARSHOT,
    // These two come from the scene's monsters, and changing them changes those.
    SETTING_LEVEL,
    SETTING_PACK,
    SETTING_COUNT
} Setting;

enum { SETTINGS_IN_FILES = SETTING_LEVEL, MOST_SWORDS = 8, MOST_LEVEL = 20, MOST_MONSTERS = 500 };

typedef struct {
    double of[SETTING_COUNT];
    int sword_damage[MOST_SWORDS + 1]; // by number, the first being 1; sword 0 does nothing
    int sword_count;
} Settings;

extern const Field PROFILE_FIELDS[FIELD_COUNT];
extern const Field SETTING_FIELDS[SETTING_COUNT];
