// The sounds that the program can make. They are worked out sample by sample, so there are no
// files.
#pragma once

#include <stdbool.h>

enum { CUE_RATE = 22050 }; // samples a second

// When too many want to be heard, the first ones here are.
typedef enum {
    CUE_WON,
    CUE_WHISTLE,
    CUE_SCORE,
    CUE_ROBBED,
    CUE_COUNTDOWN,
    CUE_LOW_DRUM,
    CUE_HIGH_DRUM,
    CUE_BOUNCE,
    CUE_BEATEN,
    CUE_HIT,
    CUE_BITE,
    CUE_SCREECH,
    CUE_WIND_UP,
    CUE_NOTICE,
    CUE_MISS,
    CUE_MUNCH,
    CUE_DIG,
    CUE_KINDS
} Cue;

typedef unsigned CueSet;

static inline CueSet cue_only(Cue cue) {
    return 1U << cue;
}

static inline CueSet cue_if(bool happens, Cue cue) {
    return happens ? cue_only(cue) : 0;
}

int cue_length(Cue cue);              // in samples, with the silence that keeps it from nagging
float cue_sample(Cue cue, int index); // from -1 to 1
