// Small helpers for single numbers.
#pragma once

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high) {
    return max_float(low, min_float(value, high));
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline int floor_int(float value) {
    const int cut = (int)value;
    return (float)cut > value ? cut - 1 : cut;
}

static inline int round_int(float value) {
    return floor_int(value + 0.5f);
}

static inline float mix_float(float from, float to, float share) {
    return from + (to - from) * share;
}

// Goes from 0 to 1 as `share` does, but starts and stops gently.
static inline float ease(float share) {
    const float x = clamp_float(share, 0, 1);
    return x * x * (3 - 2 * x);
}
