#include "platform/sprites.h"

#include "base/hash.h"
#include "platform/ink.h"
#include "platform/svg_colours.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAWING_BUDGET = 128 * 1024,
    RASTER_BUDGET = 4 * 1024 * 1024,
    LARGEST_RASTER = 2048,
    LARGEST_OVERSAMPLED = 256,
    TEXEL = 65536,
};

static const Swaps NO_SWAPS;

typedef struct {
    Vec2 size; // that the file gives its canvas; zero for a missing picture
    Palette palette;
} Drawing;

// The visible part of a picture at one size, premultiplied, with an empty pixel all round.
typedef struct Raster {
    Vec2 canvas; // the size of the whole picture
    Vec2 corner; // where this part begins in it
    uint64_t fingerprint;
    int width, height;
    Colour pixels[];
} Raster;

void sprites_free(Sprites *sprites) {
    cache_free(&sprites->drawings);
    cache_free(&sprites->rasters);
}

void sprites_trim(Sprites *sprites) {
    cache_trim(&sprites->drawings, DRAWING_BUDGET);
    cache_trim(&sprites->rasters, RASTER_BUDGET);
}

static const File *find_svg(const FileSet *files, const char *name) {
    char path[256];
    snprintf(path, sizeof path, "sprites/%s.svg", name);
    return file_find(files, path);
}

static SDL_Surface *render(const File *file, const Swaps *swaps, int width) {
    if (file == NULL) {
        return NULL;
    }
    char *text = memcpy(memory_zeroed(file->size + 1), file->bytes, file->size);
    svg_swap_colours(text, swaps);
    SDL_RWops *source = SDL_RWFromConstMem(text, (int)file->size);
    SDL_Surface *surface = NULL;
    if (source != NULL) {
        surface = IMG_isSVG(source) ? IMG_LoadSizedSVG_RW(source, width, 0) : NULL;
        SDL_RWclose(source);
    }
    free(text);
    return surface;
}

SDL_Surface *sprites_render(const FileSet *files, const char *name, int width) {
    return render(find_svg(files, name), &NO_SWAPS, width);
}

static const Drawing *drawing_for(Sprites *sprites, const char *name, uint64_t key) {
    Drawing *drawing = cache_find(&sprites->drawings, key);
    if (drawing == NULL) {
        drawing = cache_add(&sprites->drawings, key, sizeof *drawing);
        const File *file = find_svg(sprites->files, name);
        SDL_Surface *surface = render(file, &NO_SWAPS, 0);
        if (surface != NULL) {
            *drawing =
                (Drawing){vec((float)surface->w, (float)surface->h), svg_palette(file->bytes)};
            SDL_FreeSurface(surface);
        }
    }
    return drawing;
}

// Widths come from the ladder 4, 6, 8, 12, 16, 24 ..., so a picture that grows needs few rasters.
// Small pictures get more pixels than they show, which keeps them sharp between pixels.
static int raster_width(Vec2 drawing, Vec2 shown) {
    const float shape = drawing.x / drawing.y;
    const float width = max_float(fabsf(shown.x), fabsf(shown.y) * shape);
    const float wanted = max_float(width, min_float(1.5f * width, LARGEST_OVERSAMPLED));
    const float most = LARGEST_RASTER * min_float(shape, 1);
    int rung = 4;
    while ((float)rung < min_float(wanted, most)) {
        rung += rung % 3 == 0 ? rung / 3 : rung / 2;
    }
    return rung;
}

static Colour premultiplied(const uint32_t *pixel) {
    const uint8_t *rgba = (const uint8_t *)pixel;
    const Colour solid = OPAQUE((Colour)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]));
    return pixel_mix(0, solid, share_of_byte(rgba[3]));
}

static Raster *add_raster(Cache *cache, uint64_t key, const SDL_Surface *surface) {
    const Area ink = surface == NULL ? (Area){0} : inked_area(surface);
    const int width = ink.x1 - ink.x0 + 2;
    const int height = ink.y1 - ink.y0 + 2;
    Raster *raster =
        cache_add(cache, key, sizeof *raster + sizeof(Colour) * (size_t)width * (size_t)height);
    raster->corner = vec((float)ink.x0 - 1, (float)ink.y0 - 1);
    raster->width = width;
    raster->height = height;
    for (int y = ink.y0; y < ink.y1; y++) {
        Colour *pixel = &raster->pixels[(y - ink.y0 + 1) * width + 1];
        for (int x = ink.x0; x < ink.x1; x++) {
            *pixel++ = premultiplied(surface_row(surface, y) + x);
        }
    }
    return raster;
}

static const Raster *raster_for(Sprites *sprites, const char *name, Vec2 shown,
                                const Swaps *swaps) {
    uint64_t key = hash_text(0, name);
    const Drawing *drawing = drawing_for(sprites, name, key);
    if (drawing->size.x < 1 || drawing->size.y < 1) {
        return NULL;
    }
    Swaps used;
    if (swaps != NULL) {
        used = palette_swaps(&drawing->palette, swaps);
        for (int i = 0; i < used.count; i++) {
            key = hash_bytes(key, &used.each[i], sizeof(Swap));
        }
    }
    const int width = raster_width(drawing->size, shown);
    Raster *raster = cache_find(&sprites->rasters, key + (uint64_t)width);
    if (raster == NULL) {
        SDL_Surface *surface =
            render(find_svg(sprites->files, name), swaps ? &used : &NO_SWAPS, width);
        raster = add_raster(&sprites->rasters, key + (uint64_t)width, surface);
        raster->canvas = vec_scale(drawing->size, (float)width / drawing->size.x);
        raster->fingerprint = key;
        SDL_FreeSurface(surface);
    }
    return raster;
}

// Around a box whose sides, from its centre, are `across` and `down` each way.
static Area turned_area(Vec2 centre, Vec2 across, Vec2 down) {
    const Box box = box_around(centre, 2 * (fabsf(across.x) + fabsf(down.x)),
                               2 * (fabsf(across.y) + fabsf(down.y)));
    const Box limit = box_at(0, 0, DRAW_FARTHEST, DRAW_FARTHEST);
    return box_overlaps(box, limit) ? area_around(box_shared(box, limit)) : (Area){0};
}

static Texel texel_of(float x, float y) {
    return (Texel){(int64_t)(x * TEXEL), (int64_t)(y * TEXEL)};
}

PlacedSprite sprites_place(Sprites *sprites, const char *name, const PictureOp *picture,
                           const Swaps *swaps) {
    const Raster *raster = raster_for(sprites, name, picture->size, swaps);
    if (raster == NULL) {
        sprites->missing++;
        return (PlacedSprite){0};
    }
    const Vec2 turn = vec_from_degrees(picture->degrees);
    // On the screen, one of the raster's pixels is these two steps large.
    const Vec2 across = vec_scale(turn, picture->size.x / raster->canvas.x);
    const Vec2 down = vec_scale(vec_across(turn), picture->size.y / raster->canvas.y);
    // From here on, places in the raster count from the middle of its first pixel.
    const Vec2 pivot = vec(picture->pivot.x * raster->canvas.x - raster->corner.x - 0.5f,
                           picture->pivot.y * raster->canvas.y - raster->corner.y - 0.5f);
    const Vec2 half = vec((float)(raster->width - 1) / 2, (float)(raster->height - 1) / 2);
    const Vec2 centre =
        vec_along(vec_along(picture->at, across, half.x - pivot.x), down, half.y - pivot.y);
    const Vec2 to_x = vec_scale(across, 1 / vec_dot(across, across));
    const Vec2 to_y = vec_scale(down, 1 / vec_dot(down, down));
    const Vec2 first_pixel = vec_sub(vec(0.5f, 0.5f), centre);
    const Area area = turned_area(centre, vec_scale(across, half.x), vec_scale(down, half.y));
    return (PlacedSprite){
        .raster = raster,
        .area = area,
        .origin =
            texel_of(half.x + vec_dot(first_pixel, to_x), half.y + vec_dot(first_pixel, to_y)),
        .right = texel_of(to_x.x, to_y.x),
        .down = texel_of(to_x.y, to_y.y),
        .opacity = share_of_float(picture->opacity),
        .fingerprint = raster->fingerprint,
    };
}

typedef uint64_t TwoPairs __attribute__((vector_size(16)));

// Two neighbours from each of two places.
static inline FourPixels pairs_at(const Colour *first, const Colour *second) {
    uint64_t pairs[2];
    memcpy(&pairs[0], first, sizeof pairs[0]);
    memcpy(&pairs[1], second, sizeof pairs[1]);
    return (FourPixels)(TwoPairs){pairs[0], pairs[1]};
}

static inline FourPixels mix_pairs(FourPixels early, FourPixels late, FourPixels share) {
    return four_mix((FourPixels){early[0], early[2], late[0], late[2]},
                    (FourPixels){early[1], early[3], late[1], late[3]}, share);
}

static inline FourPixels alpha_shares(FourPixels pixels) {
    return (pixels >> 24) + (pixels >> 31);
}

static inline FourPixels lay_over(FourPixels behind, FourPixels paint, Colour wash,
                                  unsigned opacity) {
    const FourPixels nothing = {0};
    if (wash >> 24 != 0) {
        const FourPixels tint = four_mix(nothing, four_of(OPAQUE(wash)), alpha_shares(paint));
        paint = four_mix(paint, tint, four_of(share_of_byte(wash >> 24)));
    }
    if (opacity < WHOLE) {
        paint = four_mix(nothing, paint, four_of(opacity));
    }
    // No channel of the sum passes 255, because none of the paint's passes its alpha.
    return paint + four_mix(behind, nothing, alpha_shares(paint));
}

// Paints the four pixels that show these places, each a blend of the raster's pixels round it.
static inline void paint_four(Colour *pixels, const PlacedSprite *sprite, FourPixels x,
                              FourPixels y, Colour wash) {
    const Colour *upper = sprite->raster->pixels;
    const Colour *lower = upper + sprite->raster->width;
    const FourPixels at = y / TEXEL * (uint32_t)sprite->raster->width + x / TEXEL;
    const FourPixels early_upper = pairs_at(upper + at[0], upper + at[1]);
    const FourPixels late_upper = pairs_at(upper + at[2], upper + at[3]);
    const FourPixels early_lower = pairs_at(lower + at[0], lower + at[1]);
    const FourPixels late_lower = pairs_at(lower + at[2], lower + at[3]);
    const TwoPairs ink = (TwoPairs)(early_upper | late_upper | early_lower | late_lower);
    if ((ink[0] | ink[1]) == 0) {
        return;
    }
    const FourPixels right = x % TEXEL / (TEXEL / WHOLE);
    const FourPixels paint =
        four_mix(mix_pairs(early_upper, late_upper, right),
                 mix_pairs(early_lower, late_lower, right), y % TEXEL / (TEXEL / WHOLE));
    four_store(pixels, lay_over(four_load(pixels), paint, wash, sprite->opacity));
}

// Narrows a row to about where `start + x * step` is from 0 to `limit`, and never to less.
static void narrow(Area *row, int64_t start, int64_t step, uint32_t limit) {
    if (step != 0) {
        const float enters = (float)-start / (float)step;
        const float leaves = (float)(limit - start) / (float)step;
        row->x0 = (int)clamp_float(min_float(enters, leaves), (float)row->x0, (float)row->x1);
        row->x1 = (int)clamp_float(max_float(enters, leaves) + 2, (float)row->x0, (float)row->x1);
    }
}

static void paint_sprite_row(Strip *strip, Area row, const PlacedSprite *sprite, Colour wash) {
    const Texel step = sprite->right;
    const Texel start = {sprite->origin.x + row.y0 * sprite->down.x,
                         sprite->origin.y + row.y0 * sprite->down.y};
    const uint32_t x_limit = (uint32_t)(sprite->raster->width - 1) * TEXEL;
    const uint32_t y_limit = (uint32_t)(sprite->raster->height - 1) * TEXEL;
    narrow(&row, start.x, step.x, x_limit);
    narrow(&row, start.y, step.y, y_limit);
    FourPixels column = (FourPixels){0, 1, 2, 3} + (uint32_t)row.x0;
    FourPixels x = column * (uint32_t)step.x + (uint32_t)start.x;
    FourPixels y = column * (uint32_t)step.y + (uint32_t)start.y;
    for (int first = row.x0; first < row.x1; first += 4) {
        // A place outside the raster or past the row's end becomes its first pixel, which is empty.
        const FourPixels inside =
            (FourPixels)((x < x_limit) & (y < y_limit) & (column < (uint32_t)row.x1));
        paint_four(strip_pixel(strip, first, row.y0), sprite, x & inside, y & inside, wash);
        column += 4;
        x += 4 * (uint32_t)step.x;
        y += 4 * (uint32_t)step.y;
    }
}

void paint_sprite(Strip *strip, Area area, const PlacedSprite *sprite, Colour wash) {
    for (int y = area.y0; y < area.y1; y++) {
        paint_sprite_row(strip, (Area){area.x0, y, area.x1, y + 1}, sprite, wash);
    }
}
