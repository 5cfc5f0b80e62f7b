#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *lengthen(Buffer *buffer, int by) {
    buffer->length += by;
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, buffer->length + 1, 1);
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + buffer->length - by;
}

void buffer_add(Buffer *buffer, const char *bytes, size_t length) {
    memcpy(lengthen(buffer, (int)length), bytes, length);
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    va_start(values, format);
    vsnprintf(lengthen(buffer, length), (size_t)length + 1, format, values);
    va_end(values);
}

const char *buffer_finish(Buffer *buffer, Arena *arena) {
    const char *text =
        arena_copy(arena, buffer->bytes ? buffer->bytes : "", (size_t)buffer->length);
    free(buffer->bytes);
    *buffer = (Buffer){0};
    return text;
}
