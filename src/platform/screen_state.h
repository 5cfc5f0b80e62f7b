// What the parts of a screen share.
#pragma once

#include "platform/events.h"
#include "platform/painter.h"
#include "platform/screen.h"

struct Screen {
    const FileSet *files;
    bool has_window;     // either this
    SDL_Surface *memory; // or this
    Painter *painter;
    Repainted repainted;
    Reception reception;
    Uint64 opened_at;
    Arena texts;        // of inputs
    const char *copied; // the clipboard of a screen in memory
    Surroundings surroundings;
    Setback setback;
    char *place;
    double frame_due;
    double wake_at; // 0 for never
    bool has_icon, is_closed, stays_open;
};
