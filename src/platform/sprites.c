#include "platform/sprites.h"

#include "base/hash.h"
#include "platform/ink.h"

#include <SDL_image.h>
#include <stdio.h>

enum {
    DRAWING_BUDGET = 64 * 1024,
    RASTER_BUDGET = 4 * 1024 * 1024,
    LARGEST_RASTER = 2048,
    LARGEST_OVERSAMPLED = 256,
    TEXEL = 65536,
};

// The visible part of a picture at one size, premultiplied, with an empty pixel all round.
typedef struct Raster {
    Vec2 canvas; // the size of the whole picture
    Vec2 corner; // where this part begins in it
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

SDL_Surface *sprites_render(const FileSet *files, const char *name, int width) {
    char path[256];
    snprintf(path, sizeof path, "sprites/%s.svg", name);
    const File *file = file_find(files, path);
    SDL_RWops *source = file == NULL ? NULL : SDL_RWFromConstMem(file->bytes, (int)file->size);
    if (source == NULL) {
        return NULL;
    }
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(source, width, 0);
    SDL_RWclose(source);
    return surface;
}

// The size that the file gives its canvas; zero for a missing picture.
static Vec2 drawing_size(Sprites *sprites, const char *name, uint64_t key) {
    Vec2 *size = cache_find(&sprites->drawings, key);
    if (size == NULL) {
        size = cache_add(&sprites->drawings, key, sizeof *size);
        SDL_Surface *surface = sprites_render(sprites->files, name, 0);
        if (surface != NULL) {
            *size = vec((float)surface->w, (float)surface->h);
            SDL_FreeSurface(surface);
        }
    }
    return *size;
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
    return channels_colour(channels_mix(0, channels_of(solid), share_of_byte(rgba[3])));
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

static const Raster *raster_for(Sprites *sprites, const char *name, Vec2 shown) {
    const uint64_t name_key = hash_text(0, name);
    const Vec2 drawing = drawing_size(sprites, name, name_key);
    if (drawing.x < 1 || drawing.y < 1) {
        return NULL;
    }
    const int width = raster_width(drawing, shown);
    const uint64_t key = name_key + (uint64_t)width;
    Raster *raster = cache_find(&sprites->rasters, key);
    if (raster == NULL) {
        SDL_Surface *surface = sprites_render(sprites->files, name, width);
        raster = add_raster(&sprites->rasters, key, surface);
        raster->canvas = vec_scale(drawing, (float)width / drawing.x);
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

PlacedSprite sprites_place(Sprites *sprites, const char *name, const PictureOp *picture) {
    const Raster *raster = raster_for(sprites, name, picture->size);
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
    };
}

// A blend of the four pixels round `at`, or 0 outside the raster.
static inline Channels sample(const Raster *raster, Texel at) {
    const uint64_t x = (uint64_t)at.x / TEXEL;
    const uint64_t y = (uint64_t)at.y / TEXEL;
    const size_t width = (size_t)raster->width;
    if (x >= width - 1 || y >= (uint64_t)raster->height - 1) {
        return 0;
    }
    const Colour *upper = &raster->pixels[y * width + x];
    const Colour *lower = upper + width;
    if (upper[0] == upper[1] && upper[0] == lower[0] && upper[0] == lower[1]) {
        return channels_of(upper[0]);
    }
    const unsigned right = (unsigned)at.x % TEXEL / (TEXEL / WHOLE);
    const unsigned down = (unsigned)at.y % TEXEL / (TEXEL / WHOLE);
    return channels_mix(channels_mix(channels_of(upper[0]), channels_of(upper[1]), right),
                        channels_mix(channels_of(lower[0]), channels_of(lower[1]), right), down);
}

static inline unsigned alpha_share(Channels channels) {
    return share_of_byte((unsigned)(channels >> 48));
}

static inline void lay_over(Colour *pixel, Channels paint, Colour wash, unsigned opacity) {
    if (wash >> 24 != 0) {
        const Channels tint = channels_mix(0, channels_of(OPAQUE(wash)), alpha_share(paint));
        paint = channels_mix(paint, tint, share_of_byte(wash >> 24));
    }
    if (opacity < WHOLE) {
        paint = channels_mix(0, paint, opacity);
    }
    // Rounding down here leaves room, so that no channel of the sum passes 255.
    const Channels behind = channels_of(*pixel) * (WHOLE - alpha_share(paint)) >> 8;
    *pixel = OPAQUE(channels_colour(paint + (behind & channels_of(0xffffffU))));
}

void paint_sprite(Strip *strip, Area area, const PlacedSprite *sprite, Colour wash) {
    const PlacedSprite placed = *sprite; // a copy, which writing pixels cannot change
    for (int y = area.y0; y < area.y1; y++) {
        Texel at = {placed.origin.x + area.x0 * placed.right.x + y * placed.down.x,
                    placed.origin.y + area.x0 * placed.right.y + y * placed.down.y};
        Colour *pixel = strip_pixel(strip, area.x0, y);
        for (int x = area.x0; x < area.x1; x++, pixel++) {
            const Channels paint = sample(placed.raster, at);
            if (paint != 0) {
                lay_over(pixel, paint, wash, placed.opacity);
            }
            at = (Texel){at.x + placed.right.x, at.y + placed.right.y};
        }
    }
}
