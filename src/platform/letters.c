#include "platform/letters.h"

#include "base/file.h"

#include <SDL_ttf.h>
#include <stdlib.h>

enum { ANY_SIZE = 16 };

struct Letters {
    int count;
    TTF_Font *faces[];
};

Letters *letters_open(void) {
    TTF_Init();
    Letters *letters =
        memory_zeroed(sizeof *letters + sizeof(TTF_Font *) * (size_t)built_in_fonts.count);
    for (; letters->count < built_in_fonts.count; letters->count++) {
        const File *file = &built_in_fonts.files[letters->count];
        letters->faces[letters->count] =
            TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, ANY_SIZE);
    }
    return letters;
}

void letters_close(Letters *letters) {
    for (int i = 0; i < letters->count; i++) {
        TTF_CloseFont(letters->faces[i]);
    }
    free(letters);
    TTF_Quit();
}

static MissingLetter letter_at(const char *at) {
    const unsigned first = (unsigned char)*at;
    const int length = 1 + (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    uint32_t code = length == 1 ? first : first & 0xffU >> length;
    for (int i = 1; i < length; i++) {
        code = code << 6 | ((unsigned char)at[i] & 0x3fU);
    }
    return (MissingLetter){at, length, code};
}

MissingLetter letters_find_missing(const Letters *letters, const char *text) {
    while (*text != '\0') {
        const MissingLetter letter = letter_at(text);
        for (int i = 0; letter.code != '\n' && i < letters->count; i++) {
            if (!TTF_GlyphIsProvided32(letters->faces[i], letter.code)) {
                return letter;
            }
        }
        text += letter.length;
    }
    return (MissingLetter){NULL, 0, 0};
}
