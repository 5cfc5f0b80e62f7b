// What the rows of senses and actions share: their words, and what they require.
#pragma once

#include "base/translatable.h"

// A fact is told as it is now, or as it was when the monster switched.
typedef enum { TENSE_NOW, TENSE_THEN, TENSE_COUNT } Tense;

typedef const char *Tenses[TENSE_COUNT];

typedef struct {
    const char *question;
    Tenses yes, no; // a number has only `yes`, which tells its {amount}
} Wording;

// A brain requires all that its senses and actions do.
typedef enum {
    REQUIRES_NEEDS = 1,          // a body that gets hungry, thirsty and tired, and knows the land
    REQUIRES_DAYS = 2,           // day and night take turns, unless the scene says which it is
    REQUIRES_NEWS = 4,           // a knock or a friend's call brings on a decision at once
    REQUIRES_FOE = 8,            // it attacks, so it must have somebody to attack
    REQUIRES_TELLING_APART = 16, // it has words for foes, so that the hero's are about nobody else
    REQUIRES_MATCH = 32,         // it means nothing in any other scene
} Requirement;
