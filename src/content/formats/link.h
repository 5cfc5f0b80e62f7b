// A link to the web page: its options after the ?, and a parcel after the #, which no browser
// sends to a server. docs/links.md describes it.
#pragma once

#include "base/file.h"
#include "base/problem.h"

enum { LINK_MOST_BYTES = 64 * 1024, LONGEST_WEB_ADDRESS = 240 };

typedef enum {
    LINK_PAGE,
    LINK_LANGUAGE,
    LINK_SAVE_FOLDER,
    LINK_PAUSED, // from here on they take no value
    LINK_PRESENT,
    LINK_FULL_SCREEN,
    LINK_NO_SAVE,
    LINK_NO_SOUND,
    LINK_NO_QUIT,
    LINK_OPTION_COUNT
} LinkOption;

typedef struct {
    const char *base; // with what a learning platform has added, but none of the program's options
    const char *stem; // the base, with all those but the page
    const char *options[LINK_OPTION_COUNT]; // NULL if not given
    const char *odd_part;                   // the first that was mended or left out; or NULL
    const char *parcel;                     // or NULL
    bool is_too_long;
} Link;

bool text_is_link(const char *text); // and not a file's text or name
Link link_read(const char *text, Arena *arena);
// For a link with a parcel. `file` comes with its name and path. `page` is counted from 1, and is 0
// if the link names none.
bool link_open(const Link *link, File *file, int *page, Arena *arena, Problem *problem);

const char *link_to_page(const char *base, const char *page_name, Arena *arena);
// NULL if it would be too long.
const char *link_carrying(const char *base, const char *text, int page, Arena *arena);

// The base of links that a person means by "school.example/lab.html"; NULL if it is no address.
const char *web_address_in(const char *typed, Arena *arena);
