// Turns any part of an SVG file's canvas into pixels.
#pragma once

#include "base/box.h"
#include "base/colour.h"
#include "base/file.h"
#include "platform/paint/strip.h"

#include <SDL.h>

Box svg_canvas(const File *file); // its viewBox; all zero for NULL, or a file that has none

// `part` is in pixels from the top left of the canvas, when that is `width` pixels wide.
// `swaps` may be NULL. Gives NULL after a failure.
SDL_Surface *svg_render(const File *file, const Swaps *swaps, int width, PixelArea part);
