#include "base/scripts.h"

#include "base/utf8.h"

#include <fribidi.h>

bool letter_is_right_to_left(uint32_t code) {
    if (code < FIRST_RIGHT_TO_LEFT) {
        return false;
    }
    const FriBidiCharType type = fribidi_get_bidi_type(code);
    return type == FRIBIDI_TYPE_RTL || type == FRIBIDI_TYPE_AL;
}

bool has_right_to_left_letter(const char *text) {
    for (Utf8Letter letter; (letter = utf8_letter(text)).length > 0; text += letter.length) {
        if (letter_is_right_to_left(letter.code)) {
            return true;
        }
    }
    return false;
}
