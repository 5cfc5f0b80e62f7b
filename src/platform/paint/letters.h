// Which letters the built-in fonts can show.
#pragma once

#include <stdint.h>

typedef struct Letters Letters;

Letters *letters_open(void);
void letters_close(Letters *letters);

typedef struct {
    const char *at; // NULL if none is missing
    int length;
    uint32_t code;
} MissingLetter;

// The first letter of valid UTF-8 that the regular or the bold font lacks.
MissingLetter letters_find_missing(const Letters *letters, const char *text);
