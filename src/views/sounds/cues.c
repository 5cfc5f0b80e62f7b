#include "views/sounds/cues.h"

#include "base/numbers.h"
#include "base/random.h"
#include "base/vec.h"

enum { MOST_NOTES = 4 };

// A sound that starts at once is heard as a click.
static const float SWELL_SECONDS = 0.008f;

typedef enum { TIMBRE_BELL, TIMBRE_HUM, TIMBRE_RUSTLE } Timbre;

typedef struct {
    Timbre timbre;
    float start, seconds;
    float first_hertz, last_hertz;
    float loudness;
} Note;

typedef struct {
    float seconds;
    Note notes[MOST_NOTES];
} Tune;

// clang-format off
static const Tune TUNES[CUE_KINDS] = {
    [CUE_WON] =       {1.0f,  {{TIMBRE_BELL, 0, 0.3f, 523, 523, 0.6f}, {TIMBRE_BELL, 0.12f, 0.3f, 659, 659, 0.6f},
                               {TIMBRE_BELL, 0.24f, 0.3f, 784, 784, 0.6f}, {TIMBRE_BELL, 0.36f, 0.6f, 1047, 1047, 0.6f}}},
    [CUE_WHISTLE] =   {1.0f,  {{TIMBRE_HUM, 0, 0.14f, 1175, 1245, 0.4f}, {TIMBRE_HUM, 0.2f, 0.14f, 1175, 1245, 0.4f},
                               {TIMBRE_HUM, 0.4f, 0.5f, 1175, 1319, 0.4f}}},
    [CUE_SCORE] =     {0.35f, {{TIMBRE_BELL, 0, 0.12f, 988, 988, 0.5f}, {TIMBRE_BELL, 0.07f, 0.26f, 1319, 1319, 0.5f}}},
    [CUE_ROBBED] =    {0.4f,  {{TIMBRE_BELL, 0, 0.14f, 659, 622, 0.5f}, {TIMBRE_BELL, 0.12f, 0.24f, 494, 440, 0.5f}}},
    [CUE_COUNTDOWN] = {0.3f,  {{TIMBRE_BELL, 0, 0.12f, 784, 784, 0.5f}}},
    [CUE_LOW_DRUM] =  {0.16f, {{TIMBRE_BELL, 0, 0.16f, 220, 150, 0.8f}, {TIMBRE_RUSTLE, 0, 0.04f, 900, 500, 0.2f}}},
    [CUE_HIGH_DRUM] = {0.14f, {{TIMBRE_BELL, 0, 0.14f, 370, 270, 0.8f}, {TIMBRE_RUSTLE, 0, 0.04f, 1600, 900, 0.2f}}},
    [CUE_BOUNCE] =    {0.3f,  {{TIMBRE_BELL, 0, 0.26f, 200, 620, 0.8f}}},
    [CUE_BEATEN] =    {0.6f,  {{TIMBRE_BELL, 0.05f, 0.2f, 1319, 1319, 0.4f}, {TIMBRE_BELL, 0.13f, 0.2f, 1047, 1047, 0.4f},
                               {TIMBRE_BELL, 0.21f, 0.35f, 1568, 1568, 0.35f}}},
    [CUE_HIT] =       {0.2f,  {{TIMBRE_BELL, 0, 0.14f, 440, 260, 0.7f}, {TIMBRE_RUSTLE, 0, 0.06f, 2400, 1200, 0.25f}}},
    [CUE_BITE] =      {0.7f,  {{TIMBRE_BELL, 0, 0.08f, 330, 220, 0.7f}, {TIMBRE_BELL, 0.08f, 0.14f, 260, 160, 0.8f}}},
    [CUE_SCREECH] =   {1.2f,  {{TIMBRE_HUM, 0, 0.14f, 900, 1400, 0.4f}, {TIMBRE_HUM, 0.15f, 0.3f, 1400, 950, 0.4f}}},
    [CUE_WIND_UP] =   {0.9f,  {{TIMBRE_HUM, 0, 0.38f, 220, 440, 0.5f}}},
    [CUE_NOTICE] =    {0.9f,  {{TIMBRE_BELL, 0, 0.12f, 587, 587, 0.5f}, {TIMBRE_BELL, 0.08f, 0.22f, 880, 880, 0.5f}}},
    [CUE_MISS] =      {0.7f,  {{TIMBRE_RUSTLE, 0, 0.22f, 2600, 700, 0.5f}}},
    [CUE_MUNCH] =     {0.6f,  {{TIMBRE_RUSTLE, 0, 0.08f, 1800, 900, 0.5f}, {TIMBRE_BELL, 0, 0.08f, 240, 190, 0.3f},
                               {TIMBRE_RUSTLE, 0.2f, 0.08f, 1500, 800, 0.5f}, {TIMBRE_BELL, 0.2f, 0.08f, 210, 170, 0.3f}}},
    [CUE_DIG] =       {0.6f,  {{TIMBRE_RUSTLE, 0, 0.15f, 500, 1100, 0.6f}, {TIMBRE_RUSTLE, 0.18f, 0.15f, 450, 1000, 0.6f},
                               {TIMBRE_RUSTLE, 0.36f, 0.15f, 500, 1100, 0.5f}}},
};
// clang-format on

int cue_length(Cue cue) {
    return round_int(TUNES[cue].seconds * CUE_RATE);
}

static float noise_at(int turn) {
    Random random = {(uint32_t)turn};
    return random_between(&random, -1, 1);
}

// Noise that glides from one value to the next has no hiss.
static float rustle(float turns) {
    const int whole = floor_int(turns);
    return mix_float(noise_at(whole), noise_at(whole + 1), ease(turns - (float)whole));
}

static float note_sample(const Note *note, float time) {
    if (time <= 0 || time >= note->seconds) {
        return 0;
    }
    const float share = time / note->seconds;
    const float turns = time * mix_float(note->first_hertz, note->last_hertz, share / 2);
    const float loudness = note->loudness * ease(time / SWELL_SECONDS);
    switch (note->timbre) {
    case TIMBRE_BELL:
        return loudness * (1 - share) * (1 - share) *
               (0.85f * wave(turns) + 0.15f * wave(2 * turns));
    case TIMBRE_HUM:
        return loudness * wave(share / 2) * wave(turns);
    case TIMBRE_RUSTLE:
        break;
    }
    return loudness * wave(share / 2) * rustle(turns);
}

float cue_sample(Cue cue, int index) {
    float sum = 0;
    for (int i = 0; i < MOST_NOTES; i++) {
        const Note *note = &TUNES[cue].notes[i];
        sum += note_sample(note, (float)index / CUE_RATE - note->start);
    }
    return sum;
}
