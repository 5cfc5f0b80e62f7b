// Files that are dropped or picked together. They all come within one frame, and go as one lot to
// the screen that is open.
#pragma once

#include "app/app.h"

enum { MOST_ARRIVALS = 200 };

// All zero is none. The paths are for `files_read`; read one at a time, as each may be large.
typedef struct {
    const char *paths[MOST_ARRIVALS];
    int count;
    bool are_too_many;
    Arena arena;
} Arrivals;

// A folder stands for all the files below it.
void arrivals_add(App *app, Arrivals *arrivals, const char *path);
void arrivals_deliver(App *app, Arrivals *arrivals); // and leaves none
