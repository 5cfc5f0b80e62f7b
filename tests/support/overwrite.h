// Saves a file whatever it holds now, which the program itself never does.
#pragma once

#include "platform/storage.h"

static inline StoreResult storage_write(const Storage *storage, const char *name,
                                        const char *text) {
    Arena arena = {0};
    File old;
    const bool is_there = storage_read(storage, name, &arena, &old) == STORE_OK;
    const uint64_t version = is_there ? storage_version(old.bytes) : 0;
    arena_free(&arena);
    return storage_update(storage, name, text, version);
}
