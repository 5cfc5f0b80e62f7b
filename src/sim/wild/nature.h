// What a scene says about a shy monster.
#pragma once

typedef enum { BODY_CLIMBER, BODY_DIGGER, BODY_SWIMMER, BODY_COUNT } Body;
typedef enum { DIET_BOTH, DIET_PLANTS, DIET_MEAT, DIET_COUNT } Diet;
typedef enum { NEED_HUNGER, NEED_THIRST, NEED_SLEEP, NEED_COUNT } Need;

enum { FULL_NEED = 100 };

typedef struct {
    Body body;
    Diet diet;
    float needs[NEED_COUNT]; // at the start
} Nature;
