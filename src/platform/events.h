// From SDL's events to our own.
#pragma once

#include "base/memory.h"
#include "platform/screen.h"
#include "ui/input.h"

#include <SDL.h>

// What an event does not say, but its meaning depends on.
typedef struct {
    Vec2 pixels;  // the size of the picture
    Vec2 density; // pixels to one of the window's units, in which the mouse moves
    Vec2 mouse;   // where it was last; for the wheel
    bool is_typing;
} Reception;

// Sets all but `seconds`. False for an event that means nothing to the interface.
// Texts are copied into `texts`.
bool events_translate(const SDL_Event *event, Reception *reception, Arena *texts, Input *input);

// Put into SDL's queue what becomes an INPUT_PASTE, an INPUT_DROP, and a setback.
void events_push_paste(const char *text);
void events_push_drop(const char *path);
void events_push_focus(uint32_t key); // an INPUT_FOCUS
void events_push_setback(Setback setback);
