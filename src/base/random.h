// Seeded random numbers. The whole generator is one number, so it rewinds with its owner.
#pragma once

#include <stdint.h>

typedef struct {
    uint32_t counter;
} Random;

static inline uint32_t random_next(Random *random) {
    uint32_t bits = random->counter += 0x9e3779b9U;
    bits = (bits ^ (bits >> 16)) * 0x21f0aaadU;
    bits = (bits ^ (bits >> 15)) * 0x735a2d97U;
    return bits ^ (bits >> 15);
}

// Different streams of one seed have nothing to do with each other.
static inline Random random_seeded(uint32_t seed, uint32_t stream) {
    Random random = {seed};
    random.counter = random_next(&random) ^ stream;
    return (Random){random_next(&random)};
}

// From `low` up to, but not including, `high`.
static inline float random_between(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_next(random) >> 8) / 16777216.0f);
}

static inline int random_below(Random *random, int limit) {
    return (int)(((uint64_t)random_next(random) * (uint32_t)limit) >> 32);
}
