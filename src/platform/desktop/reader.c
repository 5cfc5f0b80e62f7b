// SDL has no way to a desktop's screen reader.
#include "platform/reader.h"

void reader_describe_page(ReaderPage page) {
    (void)page;
}

void reader_show(Meanings meanings, const char *second_language) {
    (void)meanings;
    (void)second_language;
}
