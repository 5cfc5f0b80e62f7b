// Shown: as the label of a slider.
#include "sim/fields.h"

#include "base/translatable.h"

// clang-format off
const Field PROFILE_FIELDS[FIELD_COUNT] = {
    [FIELD_HEALTH] =       {"health",       TRANSLATABLE("Health"),         UNIT_NONE,    1, 100000, {1, 100, 1}},
    [FIELD_DAMAGE] =       {"damage",       TRANSLATABLE("Damage"),         UNIT_NONE,    0, 100000, {0, 50, 1}},
    [FIELD_AGGRO] =        {"aggro",        TRANSLATABLE("Sight range"),    UNIT_CELLS,   0, 200,    {0, 6, 0.25f}},
    [FIELD_GIVE_UP] =      {"give_up",      TRANSLATABLE("Gives up at"),    UNIT_CELLS,   0, 200,    {0, 12, 0.5f}},
    [FIELD_CHASE_SPEED] =  {"chase_speed",  TRANSLATABLE("Chase speed"),    UNIT_SPEED,   0, 60,     {0, 6, 0.2f}},
    [FIELD_WANDER_SPEED] = {"wander_speed", TRANSLATABLE("Walking speed"),  UNIT_SPEED,   0, 60,     {0, 3, 0.1f}},
    [FIELD_REACH] =        {"reach",        TRANSLATABLE("Reach"),          UNIT_CELLS,   0, 60,     {0, 2, 0.05f}},
    [FIELD_WIND_UP] =      {"wind_up",      TRANSLATABLE("Wind-up"),        UNIT_SECONDS, 0, 3600,   {0, 2.1f, 0.06f}},
    [FIELD_COOLDOWN] =     {"cooldown",     TRANSLATABLE("Cooldown"),       UNIT_SECONDS, 0, 3600,   {0, 5, 0.2f}},
    [FIELD_VIEW_ANGLE] =   {"view_angle",   TRANSLATABLE("View angle"),     UNIT_DEGREES, 0, 360,    {0, 360, 10}},
    [FIELD_HEARING] =      {"hearing",      TRANSLATABLE("Hearing"),        UNIT_CELLS,   0, 200,    {0, 4, 0.25f}},
    [FIELD_CALL_RANGE] =   {"call_range",   TRANSLATABLE("Call range"),     UNIT_CELLS,   0, 200,    {0, 8, 0.5f}},
    [FIELD_SIZE] =         {"size",         TRANSLATABLE("Size"),           UNIT_NONE,    0, 10,     {0.5f, 2, 0.1f}},
    [FIELD_POISE] =        {"poise",        TRANSLATABLE("Poise"),          UNIT_NONE,    0, 100000, {0, 50, 1}},
    [FIELD_XP] =           {"xp",           TRANSLATABLE("Experience"),     UNIT_NONE,    0, 100000, {0, 50, 1}},
    [FIELD_COINS] =        {"coins",        TRANSLATABLE("Coins"),          UNIT_NONE,    0, 100000, {0, 20, 1}},
    [FIELD_THINK] =        {"think",        TRANSLATABLE("Think time"),     UNIT_SECONDS, 0, 3600,   {0.1f, 2, 0.1f}},
    [FIELD_MEMORY] =       {"memory",       TRANSLATABLE("Memory"),         UNIT_SECONDS, 0, 3600,   {0, 10, 0.5f}},
    [FIELD_GRUDGE] =       {"grudge",       TRANSLATABLE("Memory after a hit"), UNIT_SECONDS, 0, 3600, {0, 10, 0.5f}},
    [FIELD_ALERT_TIME] =   {"alert_time",   TRANSLATABLE("Pause at “!”"),   UNIT_SECONDS, 0, 3600,   {0, 3, 0.1f}},
    [FIELD_SEARCH_TIME] =  {"search_time",  TRANSLATABLE("Search time"),    UNIT_SECONDS, 0, 3600,   {0, 10, 0.5f}},
    [FIELD_RECOVER] =      {"recover",      TRANSLATABLE("Pause after a strike"), UNIT_SECONDS, 0, 3600, {0, 2, 0.1f}},
    [FIELD_SHORT_REST] =   {"short_rest",   TRANSLATABLE("Shortest rest"),  UNIT_SECONDS, 0, 3600,   {0, 10, 0.5f}},
    [FIELD_LONG_REST] =    {"long_rest",    TRANSLATABLE("Longest rest"),   UNIT_SECONDS, 0, 3600,   {0, 10, 0.5f}},
    [FIELD_STROLL] =       {"stroll",       TRANSLATABLE("Walking range"),  UNIT_CELLS,   0, 200,    {0, 6, 0.5f}},
};

const Field SETTING_FIELDS[SETTING_COUNT] = {
    [SETTING_HERO_HEALTH] =  {"hero_health",  TRANSLATABLE("Your health"),       UNIT_NONE,    1, 100000, {10, 200, 10}},
    [SETTING_HERO_SPEED] =   {"hero_speed",   TRANSLATABLE("Your speed"),        UNIT_SPEED,   0, 60,     {0, 6, 0.2f}},
    [SETTING_HURRY_SPEED] =  {"hurry_speed",  TRANSLATABLE("Your speed when carried"), UNIT_SPEED, 1, 60, {4, 30, 1}},
    [SETTING_SWORD_REACH] =  {"sword_reach",  TRANSLATABLE("Sword reach"),       UNIT_CELLS,   0, 60,     {0, 4, 0.1f}},
    [SETTING_SWORD_PACE] =   {"sword_pace",   TRANSLATABLE("Time between swings"), UNIT_SECONDS, 0, 3600, {0.1f, 2, 0.1f}},
    [SETTING_KNOCKBACK] =    {"knockback",    TRANSLATABLE("Push of a hit"),     UNIT_CELLS,   0, 60,     {0, 2, 0.1f}},
    [SETTING_POISE_TIME] =   {"poise_time",   TRANSLATABLE("Poise refills in"),  UNIT_SECONDS, 0, 3600,   {0, 10, 0.5f}},
    [SETTING_PEACE] =        {"peace",        TRANSLATABLE("Peace at the start"), UNIT_SECONDS, 0, 3600,  {0, 5, 0.2f}},
    [SETTING_SIDE_SIGHT] =   {"side_sight",   TRANSLATABLE("Sight outside the cone"), UNIT_SHARE, 0, 1,   {0, 1, 0.1f}},
    [SETTING_GLIMPSE_TIME] = {"glimpse_time", TRANSLATABLE("Turns round after"), UNIT_SECONDS, 0, 3600,   {0, 5, 0.5f}},
    [SETTING_STUCK_TIME] =   {"stuck_time",   TRANSLATABLE("Patience when stuck"), UNIT_SECONDS, 0, 3600, {0, 5, 0.5f}},
    [SETTING_THINK_SPREAD] = {"think_spread", TRANSLATABLE("Each thinks in its own time"), UNIT_SHARE, 0, 1, {0, 1, 0.1f}},
    [SETTING_HEALTH_SHARE] = {"health_share", TRANSLATABLE("More health per level"), UNIT_SHARE, 0, 10,   {0, 0.5f, 0.01f}},
    [SETTING_DAMAGE_SHARE] = {"damage_share", TRANSLATABLE("More damage per level"), UNIT_SHARE, 0, 10,   {0, 0.5f, 0.01f}},
    [SETTING_REWARD_SHARE] = {"reward_share", TRANSLATABLE("More reward per level"), UNIT_SHARE, 0, 10,   {0, 0.5f, 0.01f}},
    [SETTING_SWORD] =        {"sword",        TRANSLATABLE("Sword"),             UNIT_NONE,    1, MOST_SWORDS,   {1, MOST_SWORDS, 1}},
    [SETTING_LEVEL] =        {"level",        TRANSLATABLE("Level"),             UNIT_NONE,    1, MOST_LEVEL,    {1, MOST_LEVEL, 1}},
    [SETTING_PACK] =         {"pack",         TRANSLATABLE("Spiders"),           UNIT_NONE,    1, MOST_MONSTERS, {1, MOST_MONSTERS, 1}},
};
// clang-format on
