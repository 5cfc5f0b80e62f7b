#include "base/placeholders.h"

#include "base/buffer.h"

#include <string.h>

size_t placeholder_length(const char *brace) {
    const size_t name_length = strcspn(brace + 1, "{}");
    return brace[1 + name_length] == '}' ? name_length + 2 : 0;
}

const char *placeholders_fill(const char *text,
                              const char *(*value_of)(const void *data, const char *name),
                              const void *data, Arena *arena) {
    Buffer draft = {0};
    for (const char *brace = strchr(text, '{'); brace != NULL; brace = strchr(brace + 1, '{')) {
        const size_t length = placeholder_length(brace);
        const char *value =
            length > 0 ? value_of(data, arena_copy(arena, brace + 1, length - 2)) : NULL;
        if (value != NULL) {
            buffer_add(&draft, text, (size_t)(brace - text));
            buffer_add_text(&draft, value);
            text = brace + length;
        }
    }
    buffer_add_text(&draft, text);
    return buffer_finish(&draft, arena);
}
