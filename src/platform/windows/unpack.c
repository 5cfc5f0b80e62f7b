#include "platform/windows/unpack.h"

#include <freetype/ftgzip.h>
#include <stdlib.h>

static void *take(FT_Memory memory, long size) {
    (void)memory;
    return malloc((size_t)size);
}

static void give_back(FT_Memory memory, void *block) {
    (void)memory;
    free(block);
}

// FreeType brings a zlib of its own.
void unpack(char *bytes, size_t size, const char *packed, size_t packed_size) {
    struct FT_MemoryRec_ memory = {.alloc = take, .free = give_back};
    FT_ULong filled = (FT_ULong)size;
    const FT_Error error = FT_Gzip_Uncompress(&memory, (FT_Byte *)bytes, &filled,
                                              (const FT_Byte *)packed, (FT_ULong)packed_size);
    if (error != 0 || filled != size) {
        abort();
    }
}
