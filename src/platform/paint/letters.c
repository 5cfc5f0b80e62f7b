#include "platform/paint/letters.h"

#include "base/file.h"
#include "base/utf8.h"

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

MissingLetter letters_find_missing(const Letters *letters, const char *text) {
    while (utf8_letter(text).length > 0) {
        const Utf8Letter letter = utf8_letter(text);
        for (int i = 0; letter.code != '\n' && i < letters->count; i++) {
            if (!TTF_GlyphIsProvided32(letters->faces[i], letter.code)) {
                return (MissingLetter){text, letter.length, letter.code};
            }
        }
        text += letter.length;
    }
    return (MissingLetter){NULL, 0, 0};
}
