// Measures and paints runs of text in the built-in fonts, and in those that languages bring along.
// A run has one direction, which its letters give. SDL_ttf must have been started.
#pragma once

#include "base/file.h"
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

enum { MOST_OWN_FONTS = 2 }; // for the first language and the second

// Copies them; each may be NULL. They serve for what Andika lacks. True if that changes anything.
bool fonts_use_own(Fonts *fonts, const File *const files[static MOST_OWN_FONTS]);
bool fonts_can_read(const File *file);
bool fonts_can_show(Fonts *fonts, uint32_t code);
uint32_t script_of(uint32_t code); // 0 for digits, punctuation and the like

TextMeasure fonts_measure(Fonts *fonts);
PlacedText fonts_place(Fonts *fonts, Font font, const char *text, int length, Vec2 at);
void paint_text(Strip *strip, PixelArea area, const PlacedText *text, Colour colour);

uint64_t text_fingerprint(Font font, const char *text, int length);
