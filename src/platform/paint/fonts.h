// Measures and paints runs of text in the built-in fonts. SDL_ttf must have been started.
#pragma once

#include "platform/paint/strip.h"
#include "ui/draw.h"

typedef struct Fonts Fonts;

// Text sits on whole pixels, to stay sharp.
typedef struct {
    const struct Lettering *lettering; // lasts until `fonts_trim`
    PixelArea area;
} PlacedText;

Fonts *fonts_new(void);
void fonts_free(Fonts *fonts);
void fonts_trim(Fonts *fonts); // between frames

TextMeasure fonts_measure(Fonts *fonts);
PlacedText fonts_place(Fonts *fonts, Font font, const char *text, int length, Vec2 at);
void paint_text(Strip *strip, PixelArea area, const PlacedText *text, Colour colour);

uint64_t text_fingerprint(Font font, const char *text, int length);
