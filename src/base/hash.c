#include "base/hash.h"

#include <string.h>

static uint64_t stir(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return (hash ^ (hash >> 29)) + 1;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    uint64_t word = 0;
    hash = stir(hash, size);
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = stir(hash, word);
    }
    for (word = 0; size > 0; size--) {
        word = word << 8 | *next++;
    }
    return stir(hash, word);
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}
