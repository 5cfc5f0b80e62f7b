#include "platform/paint/fonts.h"

#include "base/cache.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "platform/paint/surfaces.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OPEN_FONTS = 24, WIDTH_BUDGET = 256 * 1024, LETTERING_BUDGET = 2 * 1024 * 1024 };

typedef struct Lettering {
    PixelArea area; // from the left end of the baseline
    uint8_t coverage[];
} Lettering;

typedef struct {
    Font font;
    TTF_Font *face;
} OpenFont;

struct Fonts {
    OpenFont open[MOST_OPEN_FONTS]; // changing the size of one would empty its cache of glyphs
    int oldest;
    Cache widths, letterings;
    char *run;
    int run_capacity;
};

Fonts *fonts_new(void) {
    return memory_zeroed(sizeof(Fonts));
}

void fonts_free(Fonts *fonts) {
    for (int i = 0; i < MOST_OPEN_FONTS; i++) {
        TTF_CloseFont(fonts->open[i].face);
    }
    cache_free(&fonts->widths);
    cache_free(&fonts->letterings);
    free(fonts->run);
    free(fonts);
}

void fonts_trim(Fonts *fonts) {
    cache_trim(&fonts->letterings, LETTERING_BUDGET);
}

static TTF_Font *open_face(Font font) {
    const File *file = file_find(&built_in_fonts,
                                 font.bold ? "fonts/Andika-Bold.ttf" : "fonts/Andika-Regular.ttf");
    TTF_Font *face = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, font.size);
    if (face != NULL) {
        // The other settings move each letter to a whole pixel, which spaces them unevenly.
        TTF_SetFontHinting(face, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return face;
}

// NULL for a size that FreeType refuses.
static TTF_Font *face_for(Fonts *fonts, Font font) {
    for (int i = 0; i < MOST_OPEN_FONTS; i++) {
        if (fonts->open[i].font.size == font.size && fonts->open[i].font.bold == font.bold) {
            return fonts->open[i].face;
        }
    }
    OpenFont *slot = &fonts->open[fonts->oldest];
    fonts->oldest = (fonts->oldest + 1) % MOST_OPEN_FONTS;
    TTF_CloseFont(slot->face);
    *slot = (OpenFont){font, open_face(font)};
    return slot->face;
}

static const char *with_closing_zero(Fonts *fonts, const char *text, int length) {
    fonts->run = memory_reserve(fonts->run, &fonts->run_capacity, length + 1, 1);
    fonts->run[length] = '\0';
    return memcpy(fonts->run, text, (size_t)length);
}

uint64_t text_fingerprint(Font font, const char *text, int length) {
    return hash_bytes((uint64_t)font.size << 33 | (uint64_t)font.bold << 32, text, (size_t)length);
}

static float run_width(void *context, Font font, const char *text, int length) {
    Fonts *fonts = context;
    const uint64_t key = text_fingerprint(font, text, length);
    int *width = cache_find(&fonts->widths, key);
    if (width == NULL) {
        cache_trim(&fonts->widths, WIDTH_BUDGET);
        width = cache_add(&fonts->widths, key, sizeof *width);
        TTF_Font *face = face_for(fonts, font);
        if (face != NULL) {
            TTF_SizeUTF8(face, with_closing_zero(fonts, text, length), width, NULL);
        }
    }
    return (float)*width;
}

TextMeasure fonts_measure(Fonts *fonts) {
    return (TextMeasure){run_width, fonts};
}

static const Lettering *add_lettering(Cache *cache, uint64_t key, TTF_Font *face, const char *run) {
    SDL_Surface *surface =
        face == NULL ? NULL : TTF_RenderUTF8_Blended(face, run, (SDL_Color){0, 0, 0, 255});
    if (surface == NULL) {
        return cache_add(cache, key, sizeof(Lettering)); // such as a run with no width
    }
    const PixelArea ink = inked_area(surface);
    const size_t size = (size_t)(ink.x1 - ink.x0) * (size_t)(ink.y1 - ink.y0);
    Lettering *lettering = cache_add(cache, key, sizeof *lettering + size);
    const int baseline = TTF_FontAscent(face);
    lettering->area = (PixelArea){ink.x0, ink.y0 - baseline, ink.x1, ink.y1 - baseline};
    uint8_t *coverage = lettering->coverage;
    for (int y = ink.y0; y < ink.y1; y++) {
        for (int x = ink.x0; x < ink.x1; x++) {
            *coverage++ = (uint8_t)(surface_row(surface, y)[x] >> 24);
        }
    }
    SDL_FreeSurface(surface);
    return lettering;
}

PlacedText fonts_place(Fonts *fonts, Font font, const char *text, int length, Vec2 at) {
    const uint64_t key = text_fingerprint(font, text, length);
    const Lettering *lettering = cache_find(&fonts->letterings, key);
    if (lettering == NULL) {
        lettering = add_lettering(&fonts->letterings, key, face_for(fonts, font),
                                  with_closing_zero(fonts, text, length));
    }
    return (PlacedText){lettering, area_moved(lettering->area, round_int(at.x), round_int(at.y))};
}

void paint_text(Strip *strip, PixelArea area, const PlacedText *text, Colour colour) {
    const ptrdiff_t width = text->area.x1 - text->area.x0;
    for (int y = area.y0; y < area.y1; y++) {
        const uint8_t *coverage =
            text->lettering->coverage + (y - text->area.y0) * width + (area.x0 - text->area.x0);
        Colour *pixel = strip_pixel(strip, area.x0, y);
        for (int x = area.x0; x < area.x1; x++, pixel++, coverage++) {
            if (*coverage > 0) {
                pixel_paint(pixel, colour, share_of_byte(*coverage));
            }
        }
    }
}
