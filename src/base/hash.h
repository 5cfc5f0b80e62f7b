// A quick fingerprint of some bytes.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Pass 0 to begin, or an earlier result to go on.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);
