// Which letters the fonts can show.
#pragma once

#include "base/file.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Fonts Letters;

Letters *letters_open(const File *own_font); // which may be NULL
bool letters_can_read(const File *font);     // while a screen or `Letters` are open
void letters_close(Letters *letters);

typedef struct {
    const char *at; // NULL if none is missing
    int length;
    uint32_t code;
    uint32_t script;
    bool is_of_missing_script; // and no rare letter of a script that is built in
} MissingLetter;

// The first letter of valid UTF-8 that the regular or the bold font lacks.
MissingLetter letters_find_missing(Letters *letters, const char *text);
