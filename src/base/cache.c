#include "base/cache.h"

#include "base/memory.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct CacheEntry {
    struct CacheEntry *next;
    uint64_t key;
    size_t size;
    bool is_used;
    alignas(max_align_t) unsigned char bytes[];
} CacheEntry;

static void *use(Cache *cache, CacheEntry *entry) {
    if (!entry->is_used) {
        entry->is_used = true;
        cache->used_bytes += entry->size;
    }
    return entry->bytes;
}

void *cache_find(Cache *cache, uint64_t key) {
    CacheEntry *entry = cache->buckets[key % CACHE_BUCKETS];
    while (entry != NULL && entry->key != key) {
        entry = entry->next;
    }
    return entry == NULL ? NULL : use(cache, entry);
}

void *cache_add(Cache *cache, uint64_t key, size_t size) {
    CacheEntry **bucket = &cache->buckets[key % CACHE_BUCKETS];
    CacheEntry *entry = memory_zeroed(sizeof *entry + size);
    entry->next = *bucket;
    entry->key = key;
    entry->size = sizeof *entry + size;
    *bucket = entry;
    return use(cache, entry);
}

static void sweep(Cache *cache, bool keep_used) {
    for (int i = 0; i < CACHE_BUCKETS; i++) {
        for (CacheEntry **link = &cache->buckets[i]; *link != NULL;) {
            CacheEntry *entry = *link;
            if (keep_used && entry->is_used) {
                entry->is_used = false;
                link = &entry->next;
            } else {
                *link = entry->next;
                free(entry);
            }
        }
    }
    cache->used_bytes = 0;
}

void cache_trim(Cache *cache, size_t budget) {
    if (cache->used_bytes > budget) {
        sweep(cache, true);
    }
}

void cache_free(Cache *cache) {
    sweep(cache, false);
}
