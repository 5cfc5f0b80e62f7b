// Any bytes as a link, and as a text that goes through one.
#include "content/formats/link.h"
#include "fuzz.h"

#include <string.h>

static void open_as_link(const char *text, Arena *arena) {
    const Link link = link_read(text, arena);
    File file = {"link", "link", NULL, 0};
    Problem problem;
    int page = 0;
    text_is_link(text);
    web_address_in(text, arena);
    fuzz_refute(strchr(link.stem, '#') == NULL ? NULL : "the base has a #");
    if (link.parcel == NULL) {
        return;
    }
    if (link_open(&link, &file, &page, arena, &problem)) {
        fuzz_refute(file.size <= FILE_MOST_BYTES && page >= 0 ? NULL : "it unpacks to too much");
    } else {
        fuzz_check_refusal(&file, &problem);
    }
}

static void send_through_link(const char *text, Arena *arena) {
    const Link link = link_read(link_carrying("https://a.example/", text, 0, arena), arena);
    File file = {"link", "link", NULL, 0};
    Problem problem;
    int page = 0;
    const bool is_same =
        link_open(&link, &file, &page, arena, &problem) && strcmp(file.bytes, text) == 0;
    fuzz_refute(is_same ? NULL : "a text comes out changed");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    const File file = fuzz_file("link", bytes, size, &arena);
    open_as_link(file.bytes, &arena);
    send_through_link(file.bytes, &arena);
    arena_free(&arena);
    return 0;
}
