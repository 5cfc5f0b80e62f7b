// What a screen reader is given. Only a browser passes it on.
#pragma once

#include "ui/meanings.h"

typedef struct {
    const char *title;
    const char *language; // a code such as "de"
    bool is_right_to_left;
    const char *invitation; // on the button that asks for the meanings
} ReaderPage;

void reader_describe_page(ReaderPage page);
void reader_show(Meanings meanings, const char *second_language);
