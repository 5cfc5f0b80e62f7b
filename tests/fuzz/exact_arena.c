// Linked in place of the arena, whose large blocks would hide an overrun from AddressSanitizer.
#include "base/memory.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

struct ArenaBlock {
    struct ArenaBlock *older;
    alignas(max_align_t) unsigned char bytes[];
};

void *exact_zeroed(Arena *arena, size_t size) __asm__("__wrap_arena_zeroed");
char *exact_copy(Arena *arena, const char *text, size_t length) __asm__("__wrap_arena_copy");
void exact_free(Arena *arena) __asm__("__wrap_arena_free");

void *exact_zeroed(Arena *arena, size_t size) {
    struct ArenaBlock *block = memory_zeroed(sizeof *block + size);
    block->older = arena->newest;
    arena->newest = block;
    return block->bytes;
}

char *exact_copy(Arena *arena, const char *text, size_t length) {
    return memcpy(exact_zeroed(arena, length + 1), text, length);
}

void exact_free(Arena *arena) {
    for (struct ArenaBlock *older; arena->newest != NULL; arena->newest = older) {
        older = arena->newest->older;
        free(arena->newest);
    }
}
