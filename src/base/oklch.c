#include "base/oklch.h"

#include "base/vec.h"

#include <stdbool.h>

enum { CHROMA_HALVINGS = 16 };
static const float GAMUT_SLACK = 0.00001f;
static const float LEAST_CHROMA = 0.02f; // below this a colour is as good as grey

static float cubed(float value) {
    return value * value * value;
}

// In linear light, and maybe outside 0 to 1.
static Srgb light_of(Oklch colour) {
    const Vec2 ab = vec_scale(vec_from_degrees(colour.hue), colour.chroma);
    const float l = cubed(colour.lightness + 0.3963377774f * ab.x + 0.2158037573f * ab.y);
    const float m = cubed(colour.lightness - 0.1055613458f * ab.x - 0.0638541728f * ab.y);
    const float s = cubed(colour.lightness - 0.0894841775f * ab.x - 1.2914855480f * ab.y);
    return (Srgb){4.0767416621f * l - 3.3077115913f * m + 0.2309699292f * s,
                  -1.2684380046f * l + 2.6097574011f * m - 0.3413193965f * s,
                  -0.0041960863f * l - 0.7034186147f * m + 1.7076147010f * s};
}

static bool fits_screen(Oklch colour) {
    const Srgb light = light_of(colour);
    return min_float(light.red, min_float(light.green, light.blue)) >= -GAMUT_SLACK &&
           max_float(light.red, max_float(light.green, light.blue)) <= 1 + GAMUT_SLACK;
}

static Oklch within_gamut(Oklch colour) {
    colour.lightness = clamp_float(colour.lightness, 0, 1);
    if (fits_screen(colour)) {
        return colour;
    }
    float fitting = 0;
    float too_much = colour.chroma;
    for (int i = 0; i < CHROMA_HALVINGS; i++) {
        colour.chroma = (fitting + too_much) / 2;
        *(fits_screen(colour) ? &fitting : &too_much) = colour.chroma;
    }
    colour.chroma = fitting;
    return colour;
}

static float encoded(float light) {
    light = clamp_float(light, 0, 1);
    return light <= 0.0031308f ? 12.92f * light : 1.055f * powf(light, 1 / 2.4f) - 0.055f;
}

static float decoded(Colour byte) {
    const float value = (float)(byte & 0xff) / 255;
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

Srgb oklch_to_srgb(Oklch colour) {
    const Srgb light = light_of(within_gamut(colour));
    return (Srgb){encoded(light.red), encoded(light.green), encoded(light.blue)};
}

Colour oklch_to_colour(Oklch colour) {
    const Srgb srgb = oklch_to_srgb(colour);
    return OPAQUE((Colour)(round_int(srgb.red * 255) << 16 | round_int(srgb.green * 255) << 8 |
                           round_int(srgb.blue * 255)));
}

Oklch oklch_of(Colour colour) {
    const float red = decoded(colour >> 16);
    const float green = decoded(colour >> 8);
    const float blue = decoded(colour);
    const float l = cbrtf(0.4122214708f * red + 0.5363325363f * green + 0.0514459929f * blue);
    const float m = cbrtf(0.2119034982f * red + 0.6806995451f * green + 0.1073969566f * blue);
    const float s = cbrtf(0.0883024619f * red + 0.2817188376f * green + 0.6299787005f * blue);
    const Vec2 ab = vec(1.9779984951f * l - 2.4285922050f * m + 0.4505937099f * s,
                        0.0259040371f * l + 0.7827717662f * m - 0.8086757660f * s);
    return (Oklch){0.2104542553f * l + 0.7936177850f * m - 0.0040720468f * s, vec_length(ab),
                   vec_degrees(ab)};
}

Oklch oklch_shifted(Oklch shade, Oklch from, Oklch to) {
    const float chroma_share = from.chroma < LEAST_CHROMA ? 1 : shade.chroma / from.chroma;
    return (Oklch){to.lightness + (shade.lightness - from.lightness), to.chroma * chroma_share,
                   degrees_wrap(to.hue + degrees_turn(from.hue, shade.hue))};
}
