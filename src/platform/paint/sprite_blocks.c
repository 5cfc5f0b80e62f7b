// Paints a placed sprite in blocks of four by four pixels. Only a block near an edge in the picture
// needs blending; the others are one colour, or empty.
#include "platform/paint/sprites.h"

#include <stdlib.h>

enum { BLOCK = 4 };

static const FourPixels LANES = {0, 1, 2, 3};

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

// No pixel of a block is more of the raster's pixels than this from the block's middle.
static int spread_of(Texel right, Texel down) {
    const int64_t across = llabs(right.x) + llabs(down.x);
    const int64_t along = llabs(right.y) + llabs(down.y);
    return 1 + (int)(((across > along ? across : along) * (BLOCK - 1) / 2 + 1) >> TEXEL_BITS);
}

static Brush brush_for(const PlacedSprite *sprite, ptrdiff_t pitch, Colour wash) {
    const Raster *raster = sprite->raster;
    return (Brush){.texels = raster->pixels,
                   .width = (uint32_t)raster->width,
                   .x_limit = (uint32_t)(raster->width - 1) * TEXEL,
                   .y_limit = (uint32_t)(raster->height - 1) * TEXEL,
                   .x_steps = LANES * (uint32_t)sprite->right.x,
                   .y_steps = LANES * (uint32_t)sprite->right.y,
                   .x_down = (uint32_t)sprite->down.x,
                   .y_down = (uint32_t)sprite->down.y,
                   .pitch = pitch,
                   .wash = wash,
                   .opacity = sprite->opacity};
}

void paint_sprite_at(Colour *pixels, ptrdiff_t pitch, PixelArea area, const PlacedSprite *sprite,
                     Colour wash) {
    const int width = sprite->raster->width;
    const int height = sprite->raster->height;
    const uint8_t *distances = sprite->raster->distances;
    const Texel right = sprite->right;
    const Texel down = sprite->down;
    const Brush brush = brush_for(sprite, pitch, wash);
    const int spread = spread_of(right, down);
    const Texel to_middle = {(right.x + down.x) * (BLOCK - 1) / 2,
                             (right.y + down.y) * (BLOCK - 1) / 2};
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
            const int middle = clamp_int(y, 0, height - 1) * width + clamp_int(x, 0, width - 1);
            const Block block = {row + (left - area.x0), min_int(BLOCK, area.y1 - top),
                                 (FourPixels)(LANES < (uint32_t)(area.x1 - left))};
            if (distances[middle] <= spread) {
                paint_blended(&brush, block, first);
            } else if (brush.texels[middle] != 0) {
                paint_flat(&brush, block, brush.texels[middle]);
            }
        }
    }
}

void paint_sprite(Strip *strip, PixelArea area, const PlacedSprite *sprite, Colour wash) {
    paint_sprite_at(strip_pixel(strip, area.x0, area.y0), COUNT_OF(strip->pixels[0]), area, sprite,
                    wash);
}
