// Small jobs on the text of paths.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static inline bool path_ends_with(const char *path, const char *end) {
    const size_t length = strlen(path);
    return length >= strlen(end) && strcmp(path + length - strlen(end), end) == 0;
}

static inline char *path_below(Arena *arena, const char *folder, const char *name) {
    const size_t size = strlen(folder) + strlen(name) + 2;
    const bool has_slash = path_ends_with(folder, "/") || path_ends_with(folder, "\\");
    char *path = arena_zeroed(arena, size);
    snprintf(path, size, "%s%s%s", folder, has_slash ? "" : "/", name);
    return path;
}
