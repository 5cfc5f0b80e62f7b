// The world's clock. Timers are tick numbers, so they need no counting down.
#pragma once

#include "base/numbers.h"

#include <stddef.h>
#include <stdint.h>

enum { TICKS_PER_SECOND = 60, TICK_LONG_AGO = -1000000 };

#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

static inline int32_t ticks_of(double seconds) {
    return (int32_t)(seconds * TICKS_PER_SECOND + 0.5);
}

static inline float seconds_of(int32_t ticks) {
    return (float)ticks / TICKS_PER_SECOND;
}

// In rows that begin with a tick and are sorted by it: the first at `tick` or later.
static inline int first_at_tick(const void *rows, size_t row_size, int count, int32_t tick) {
    int low = 0;
    int high = count;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        const void *row = (const char *)rows + (size_t)middle * row_size;
        if (*(const int32_t *)row < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
