// Windows takes paths in UTF-16.
#pragma once

#include "platform/storage.h"

#include <windows.h>

typedef struct {
    wchar_t text[2 * STORAGE_LONGEST_PATH];
} Wide;

typedef struct {
    char text[2 * STORAGE_LONGEST_PATH];
} Narrow;

// Both give an empty text for one that is too long.
static inline Wide wide(const char *text) {
    Wide out;
    if (MultiByteToWideChar(CP_UTF8, 0, text, -1, out.text, COUNT_OF(out.text)) == 0) {
        out.text[0] = 0;
    }
    return out;
}

static inline Narrow narrow(const wchar_t *text) {
    Narrow out;
    if (WideCharToMultiByte(CP_UTF8, 0, text, -1, out.text, sizeof out.text, NULL, NULL) == 0) {
        out.text[0] = 0;
    }
    return out;
}
