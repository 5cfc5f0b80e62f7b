// Keeps what is slow to make, by its fingerprint, in bounded memory. All zero is an empty cache.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { CACHE_BUCKETS = 8192 };

typedef struct {
    struct CacheEntry *buckets[CACHE_BUCKETS];
    size_t used_bytes; // in the entries that were found or added since the last sweep
} Cache;

void *cache_find(Cache *cache, uint64_t key);             // or NULL
void *cache_add(Cache *cache, uint64_t key, size_t size); // zeroed, for the caller to fill

// Once `budget` bytes have been used, sweeps out all the rest, so about twice that is kept.
// Pointers into the cache last until this is called.
void cache_trim(Cache *cache, size_t budget);
void cache_free(Cache *cache);
