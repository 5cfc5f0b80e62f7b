#include "platform/paint/strip.h"

static void set_row(Colour *pixels, int count, Colour colour) {
    for (; count >= 4; count -= 4, pixels += 4) {
        four_store(pixels, four_of(colour));
    }
    for (; count > 0; count--) {
        *pixels++ = colour;
    }
}

static void blend_row(Colour *pixels, int count, Colour colour, unsigned share) {
    for (; count >= 4; count -= 4, pixels += 4) {
        four_store(pixels, four_mix(four_load(pixels), four_of(colour), four_of(share)));
    }
    for (; count > 0; count--, pixels++) {
        *pixels = pixel_mix(*pixels, colour, share);
    }
}

void strip_fill(Strip *strip, PixelArea area, Colour colour, unsigned coverage) {
    const unsigned share = paint_share(colour, coverage);
    for (int y = area.y0; y < area.y1 && share > 0; y++) {
        Colour *row = strip_pixel(strip, area.x0, y);
        if (share == WHOLE) {
            set_row(row, area.x1 - area.x0, colour);
        } else {
            blend_row(row, area.x1 - area.x0, OPAQUE(colour), share);
        }
    }
}
