#include "base/json_text.h"

void json_add_text(Buffer *json, const char *text) {
    buffer_add_text(json, "\"");
    while (*text != '\0') {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\') {
            plain++;
        }
        buffer_add(json, text, plain);
        text += plain;
        if (*text != '\0') {
            buffer_print(json, "\\u%04x", (unsigned)*text++);
        }
    }
    buffer_add_text(json, "\"");
}
