#include "platform/strip.h"

#include <string.h>

// Four pixels at a time. GCC and Clang turn these into whatever the processor has.
typedef Colour FourPixels __attribute__((vector_size(16)));
typedef uint16_t FourHalves __attribute__((vector_size(16)));

static void set_row(Colour *pixels, int count, Colour colour) {
    const FourPixels four = {colour, colour, colour, colour};
    for (; count >= 4; count -= 4, pixels += 4) {
        memcpy(pixels, &four, sizeof four);
    }
    for (; count > 0; count--) {
        *pixels++ = colour;
    }
}

// The same sum as `channels_mix`, and so the very same result.
static void blend_row(Colour *pixels, int count, Colour colour, unsigned coverage) {
    const Colour solid = OPAQUE(colour);
    const FourHalves paint = (FourHalves)(FourPixels){solid, solid, solid, solid};
    const uint16_t share = (uint16_t)paint_share(colour, coverage);
    const uint16_t rest = (uint16_t)(WHOLE - share);
    const FourHalves low = (paint & 0xff) * share + 0x80;
    const FourHalves high = (paint >> 8) * share + 0x80;
    for (; count >= 4; count -= 4, pixels += 4) {
        FourHalves four;
        memcpy(&four, pixels, sizeof four);
        four = ((four & 0xff) * rest + low) >> 8 | (((four >> 8) * rest + high) & 0xff00);
        memcpy(pixels, &four, sizeof four);
    }
    for (; count > 0; count--) {
        pixel_paint(pixels++, colour, coverage);
    }
}

void strip_fill(Strip *strip, Area area, Colour colour, unsigned coverage) {
    const unsigned share = paint_share(colour, coverage);
    for (int y = area.y0; y < area.y1 && share > 0; y++) {
        Colour *row = strip_pixel(strip, area.x0, y);
        if (share == WHOLE) {
            set_row(row, area.x1 - area.x0, colour);
        } else {
            blend_row(row, area.x1 - area.x0, colour, coverage);
        }
    }
}
