#include "platform/sprites.h"

#include "base/hash.h"
#include "platform/flats.h"
#include "platform/ink.h"
#include "platform/svg.h"
#include "platform/svg_colours.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAWING_BUDGET = 128 * 1024,
    RASTER_BUDGET = 5 * 1024 * 1024,
    STAMP_BUDGET = 8 * 1024 * 1024,
    LARGEST_RASTER = 2048,
    LARGEST_OVERSAMPLED = 256,
    SKETCH_WIDTH = 64,
    TEXEL_BITS = 16,
    TEXEL = 1 << TEXEL_BITS,
    BLOCK = 4,
};

typedef struct {
    const File *file;
    Area sketched; // what is visible of it at SKETCH_WIDTH, once that was needed
    Vec2 size;     // that the file gives its canvas; zero for a missing picture
    Palette palette;
} Drawing;

// The visible part of a picture at one size, premultiplied, with an empty pixel all round.
typedef struct Raster {
    Vec2 canvas; // the size of the whole picture
    Vec2 corner; // where this part begins in it
    uint64_t fingerprint;
    int width, height;
    uint8_t *reaches; // see flats.h; they follow the pixels
    Colour pixels[];
} Raster;

void sprites_free(Sprites *sprites) {
    cache_free(&sprites->drawings);
    cache_free(&sprites->rasters);
    cache_free(&sprites->stamps);
}

void sprites_trim(Sprites *sprites) {
    cache_trim(&sprites->drawings, DRAWING_BUDGET);
    cache_trim(&sprites->rasters, RASTER_BUDGET);
    cache_trim(&sprites->stamps, STAMP_BUDGET);
}

static const File *find_svg(const FileSet *files, const char *name) {
    char path[256];
    snprintf(path, sizeof path, "sprites/%s.svg", name);
    return file_find(files, path);
}

static Vec2 canvas_size(const File *file) {
    const Box canvas = svg_canvas(file);
    return vec(box_width(canvas), box_height(canvas));
}

static Area whole_canvas(Vec2 size, int width) {
    return (Area){0, 0, width, ceiling_int(size.y * (float)width / size.x)};
}

SDL_Surface *sprites_render(const FileSet *files, const char *name, int width) {
    const File *file = find_svg(files, name);
    const Vec2 size = canvas_size(file);
    return size.x > 0 ? svg_render(file, NULL, width, whole_canvas(size, width)) : NULL;
}

static Drawing *drawing_for(Sprites *sprites, const char *name, uint64_t key) {
    Drawing *drawing = cache_find(&sprites->drawings, key);
    if (drawing == NULL) {
        drawing = cache_add(&sprites->drawings, key, sizeof *drawing);
        drawing->file = find_svg(sprites->files, name);
        drawing->size = canvas_size(drawing->file);
        if (drawing->file != NULL) {
            drawing->palette = svg_palette(drawing->file->bytes);
        }
    }
    return drawing;
}

// A part of a figure fills little of its canvas, and rendering takes as long where that is empty.
// So for a large raster, a small sketch first shows where to look.
static Area part_to_render(Drawing *drawing, int width) {
    const Area whole = whole_canvas(drawing->size, width);
    if (width <= 2 * SKETCH_WIDTH) {
        return whole;
    }
    if (area_is_empty(drawing->sketched)) {
        SDL_Surface *sketch = svg_render(drawing->file, NULL, SKETCH_WIDTH,
                                         whole_canvas(drawing->size, SKETCH_WIDTH));
        drawing->sketched = sketch == NULL ? (Area){0} : inked_area(sketch);
        SDL_FreeSurface(sketch);
    }
    const Area ink = drawing->sketched;
    const Area with_margin = {
        (ink.x0 - 1) * width / SKETCH_WIDTH, (ink.y0 - 1) * width / SKETCH_WIDTH,
        (ink.x1 + 1) * width / SKETCH_WIDTH, (ink.y1 + 1) * width / SKETCH_WIDTH};
    return area_shared(whole, with_margin);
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
    const size_t count = (size_t)width * (size_t)height;
    Raster *raster = cache_add(cache, key, sizeof *raster + (sizeof(Colour) + 1) * count);
    raster->reaches = (uint8_t *)(raster->pixels + count);
    raster->corner = vec((float)ink.x0 - 1, (float)ink.y0 - 1);
    raster->width = width;
    raster->height = height;
    for (int y = ink.y0; y < ink.y1; y++) {
        Colour *pixel = &raster->pixels[(y - ink.y0 + 1) * width + 1];
        for (int x = ink.x0; x < ink.x1; x++) {
            *pixel++ = premultiplied(surface_row(surface, y) + x);
        }
    }
    flats_measure(raster->pixels, width, height, raster->reaches);
    return raster;
}

static const Raster *raster_for(Sprites *sprites, const char *name, Vec2 shown,
                                const Swaps *swaps) {
    uint64_t key = hash_text(0, name);
    Drawing *drawing = drawing_for(sprites, name, key);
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
        const Area part = part_to_render(drawing, width);
        SDL_Surface *surface = svg_render(drawing->file, swaps ? &used : NULL, width, part);
        raster = add_raster(&sprites->rasters, key + (uint64_t)width, surface);
        raster->corner = vec_add(raster->corner, vec((float)part.x0, (float)part.y0));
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

// Sums of every other channel, in 256ths.
typedef struct {
    FourHalves low, high;
} Blend;

static inline Blend add_share(Blend blend, FourPixels pixels, FourHalves share) {
    return (Blend){blend.low + ((FourHalves)pixels & 0xff) * share,
                   blend.high + ((FourHalves)pixels >> 8) * share};
}

static inline Blend add_pairs(Blend blend, const Colour *row, FourPixels at, FourHalves left_share,
                              FourHalves right_share) {
    const FourPixels early = pairs_at(row + at[0], row + at[1]);
    const FourPixels late = pairs_at(row + at[2], row + at[3]);
    blend = add_share(blend, (FourPixels){early[0], early[2], late[0], late[2]}, left_share);
    return add_share(blend, (FourPixels){early[1], early[3], late[1], late[3]}, right_share);
}

static inline FourHalves share_past_texel(FourPixels place) {
    const FourPixels share = place % TEXEL / (TEXEL / WHOLE);
    return (FourHalves)(share | share << 16);
}

// The four pixels that show these places, each a blend of the raster's pixels round it.
static inline FourPixels four_shown(const Colour *texels, uint32_t width, FourPixels x,
                                    FourPixels y) {
    const FourPixels at = y / TEXEL * width + x / TEXEL;
    const FourHalves right = share_past_texel(x);
    const FourHalves lower = share_past_texel(y);
    const FourHalves both = (right * lower + 0x80) >> 8;
    const FourHalves half = (FourHalves){0} + 0x80;
    Blend blend = {half, half};
    blend = add_pairs(blend, texels, at, WHOLE - right - lower + both, right - both);
    blend = add_pairs(blend, texels + width, at, lower - both, both);
    return (FourPixels)(blend.low >> 8 | (blend.high & 0xff00));
}

// What stays the same while a sprite is painted.
typedef struct {
    const Colour *texels;
    uint32_t width;
    uint32_t x_limit, y_limit; // the first places that lie outside the raster
    FourPixels x_steps, y_steps;
    uint32_t x_down, y_down;
    ptrdiff_t pitch;
    Colour wash;
    unsigned opacity;
} Brush;

// Up to four rows of four pixels.
typedef struct {
    Colour *pixels;
    int rows;
    FourPixels wanted; // all ones for each column that is painted
} Block;

static inline void paint_flat(const Brush *brush, Block block, Colour colour) {
    const FourPixels paint =
        four_tinted(four_of(colour) & block.wanted, brush->wash, brush->opacity);
    for (; block.rows > 0; block.rows--, block.pixels += brush->pitch) {
        four_store(block.pixels, four_over(four_load(block.pixels), paint));
    }
}

static inline void paint_blended(const Brush *brush, Block block, Texel first) {
    FourPixels x = brush->x_steps + (uint32_t)first.x;
    FourPixels y = brush->y_steps + (uint32_t)first.y;
    for (; block.rows > 0; block.rows--, block.pixels += brush->pitch) {
        // A place outside the raster becomes its first pixel, which is empty.
        const FourPixels inside =
            (FourPixels)((x < brush->x_limit) & (y < brush->y_limit)) & block.wanted;
        const FourPixels paint = four_shown(brush->texels, brush->width, x & inside, y & inside);
        four_store(block.pixels,
                   four_lay_over(four_load(block.pixels), paint, brush->wash, brush->opacity));
        x += brush->x_down;
        y += brush->y_down;
    }
}

static inline Texel texel_at(const PlacedSprite *sprite, int x, int y) {
    return (Texel){sprite->origin.x + x * sprite->right.x + y * sprite->down.x,
                   sprite->origin.y + x * sprite->right.y + y * sprite->down.y};
}

static inline int64_t spread_of(int64_t right, int64_t down) {
    return (llabs(right) + llabs(down)) * (BLOCK - 1) / 2 + 1;
}

static inline int kept_within(int place, int count) {
    return max_int(0, min_int(place, count - 1));
}

void paint_sprite_at(Colour *pixels, ptrdiff_t pitch, Area area, const PlacedSprite *sprite,
                     Colour wash) {
    const Raster *raster = sprite->raster;
    const int width = raster->width;
    const int height = raster->height;
    const uint8_t *reaches = raster->reaches;
    const Texel right = sprite->right;
    const Texel down = sprite->down;
    const FourPixels lanes = {0, 1, 2, 3};
    const Brush brush = {raster->pixels,
                         (uint32_t)width,
                         (uint32_t)(width - 1) * TEXEL,
                         (uint32_t)(height - 1) * TEXEL,
                         lanes * (uint32_t)right.x,
                         lanes * (uint32_t)right.y,
                         (uint32_t)down.x,
                         (uint32_t)down.y,
                         pitch,
                         wash,
                         sprite->opacity};
    const Texel to_middle = {(right.x + down.x) * (BLOCK - 1) / 2,
                             (right.y + down.y) * (BLOCK - 1) / 2};
    // No pixel of a block is more texels than this from its middle.
    const int spread = 1 + max_int((int)(spread_of(right.x, down.x) >> TEXEL_BITS),
                                   (int)(spread_of(right.y, down.y) >> TEXEL_BITS));
    for (int top = area.y0; top < area.y1; top += BLOCK) {
        Colour *row = pixels + (top - area.y0) * pitch;
        Texel first = texel_at(sprite, area.x0, top);
        for (int left = area.x0; left < area.x1;
             left += BLOCK, first.x += BLOCK * right.x, first.y += BLOCK * right.y) {
            const int x = (int)((first.x + to_middle.x) >> TEXEL_BITS);
            const int y = (int)((first.y + to_middle.y) >> TEXEL_BITS);
            if (x < -spread || y < -spread || x > width + spread || y > height + spread) {
                continue;
            }
            const int middle = kept_within(y, height) * width + kept_within(x, width);
            const Block block = {row + (left - area.x0), min_int(BLOCK, area.y1 - top),
                                 (FourPixels)(lanes < (uint32_t)(area.x1 - left))};
            if (reaches[middle] <= spread) {
                paint_blended(&brush, block, first);
            } else if (brush.texels[middle] != 0) {
                paint_flat(&brush, block, brush.texels[middle]);
            }
        }
    }
}

void paint_sprite(Strip *strip, Area area, const PlacedSprite *sprite, Colour wash) {
    paint_sprite_at(strip_pixel(strip, area.x0, area.y0), COUNT_OF(strip->pixels[0]), area, sprite,
                    wash);
}
