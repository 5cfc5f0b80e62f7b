// From SDL's events to our own.
#pragma once

#include "ui/input.h"

#include <SDL.h>

typedef struct {
    Vec2 pixels;  // the size of the picture
    Vec2 density; // pixels to one of the window's units, in which the mouse moves
    Vec2 mouse;   // where it was last; a wheel's event does not say
} Pointing;

// Sets all but `seconds`. False for an event that means nothing to the interface.
bool events_translate(const SDL_Event *event, Pointing *pointing, Input *input);
