// Reads SDL's surfaces. Those from SDL_ttf and SDL_image are mostly empty margin.
#pragma once

#include "platform/paint/strip.h"

#include <SDL.h>

// For surfaces with four bytes to a pixel.
static inline const uint32_t *surface_row(const SDL_Surface *surface, int y) {
    return (const uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

// The smallest area that holds all that is visible; all zero if nothing is.
static inline PixelArea inked_area(const SDL_Surface *surface) {
    PixelArea inked = {surface->w, surface->h, 0, 0};
    for (int y = 0; y < surface->h; y++) {
        const uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            if (row[x] & surface->format->Amask) {
                inked = (PixelArea){min_int(inked.x0, x), min_int(inked.y0, y),
                                    max_int(inked.x1, x + 1), y + 1};
            }
        }
    }
    return area_is_empty(inked) ? (PixelArea){0} : inked;
}
