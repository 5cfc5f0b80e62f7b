#include "platform/paint/letters.h"

#include "base/utf8.h"
#include "platform/paint/fonts.h"

#include <SDL_ttf.h>
#include <hb.h>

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

bool letters_can_read(const File *font) {
    return fonts_can_read(font);
}

static bool is_built_in(uint32_t script) {
    return script == 0 || script == HB_SCRIPT_LATIN || script == HB_SCRIPT_CYRILLIC ||
           script == HB_SCRIPT_ARABIC;
}

MissingLetter letters_find_missing(Letters *letters, const char *text) {
    for (Utf8Letter letter; (letter = utf8_letter(text)).length > 0; text += letter.length) {
        if ((letter.code < ' ' || letter.code > '~') && !fonts_can_show(letters, letter.code)) {
            const uint32_t script = script_of(letter.code);
            return (MissingLetter){text, letter.length, letter.code, script, !is_built_in(script)};
        }
    }
    return (MissingLetter){0};
}
