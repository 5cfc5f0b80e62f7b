#include "platform/paint/letters.h"

#include "base/utf8.h"
#include "platform/paint/fonts.h"

#include <SDL_ttf.h>

Letters *letters_open(const File *own_font) {
    TTF_Init();
    Fonts *fonts = fonts_new();
    fonts_use_own(fonts, (const File *[]){own_font, NULL});
    return fonts;
}

void letters_close(Letters *letters) {
    fonts_free(letters);
    TTF_Quit();
}

MissingLetter letters_find_missing(Letters *letters, const char *text) {
    for (Utf8Letter letter; (letter = utf8_letter(text)).length > 0; text += letter.length) {
        if ((letter.code < ' ' || letter.code > '~') && !fonts_can_show(letters, letter.code)) {
            return (MissingLetter){text, letter.length, letter.code, script_of(letter.code)};
        }
    }
    return (MissingLetter){0};
}
