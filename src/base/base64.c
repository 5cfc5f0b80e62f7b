#include "base/base64.h"

#include <stdint.h>
#include <string.h>

static const char SIGNS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_add(Buffer *text, const File *file) {
    for (size_t at = 0; at < file->size; at += 3) {
        const size_t left = file->size - at;
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++) {
            bits = bits << 8 | (i < left ? (unsigned char)file->bytes[at + i] : 0U);
        }
        char group[] = "====";
        for (size_t i = 0; i < 4 && i <= left; i++) {
            group[i] = SIGNS[bits >> (18 - 6 * i) & 63];
        }
        buffer_add(text, group, 4);
    }
}

File base64_decoded(const File *text, Arena *arena) {
    char *bytes = arena_zeroed(arena, text->size + 1);
    File file = {text->name, text->path, bytes, 0};
    uint32_t bits = 0;
    int waiting = 0;
    for (size_t at = 0; at < text->size; at++) {
        const char *sign = memchr(SIGNS, text->bytes[at], sizeof SIGNS - 1);
        if (sign != NULL) {
            bits = bits << 6 | (uint32_t)(sign - SIGNS);
            waiting += 6;
        }
        if (waiting >= 8) {
            waiting -= 8;
            bytes[file.size++] = (char)(bits >> waiting & 0xff);
        }
    }
    return file;
}
