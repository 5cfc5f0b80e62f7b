// The name under which a page's marks are kept.
#pragma once

#include "content/formats/library.h"

typedef struct {
    char text[160];
} PageId;

// A page from outside goes by what is in it: its name may be a child's, and no names are kept.
PageId page_id_of(const Library *library, const Scene *scene);
PageId own_page_id(uint64_t fingerprint);
