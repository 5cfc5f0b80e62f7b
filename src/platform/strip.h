// The screen is painted in strips that fit the processor's cache. A pixel must come out the same
// whichever strip it falls in, or the edges of repainted parts would show.
#pragma once

#include "base/box.h"
#include "base/colour.h"

enum { STRIP_WIDTH = 1024, STRIP_HEIGHT = 32 };

// Whole pixels, from (x0, y0) up to but not including (x1, y1).
typedef struct {
    int x0, y0, x1, y1;
} Area;

typedef struct {
    Area area; // where it lies on the screen
    Colour pixels[STRIP_HEIGHT][STRIP_WIDTH];
    int32_t scratch[STRIP_HEIGHT][STRIP_WIDTH]; // whoever uses it leaves it all zero again
} Strip;

static inline bool area_is_empty(Area area) {
    return area.x0 >= area.x1 || area.y0 >= area.y1;
}

static inline Area area_shared(Area a, Area b) {
    return (Area){max_int(a.x0, b.x0), max_int(a.y0, b.y0), min_int(a.x1, b.x1),
                  min_int(a.y1, b.y1)};
}

static inline bool area_holds(Area outer, Area inner) {
    return outer.x0 <= inner.x0 && outer.y0 <= inner.y0 && outer.x1 >= inner.x1 &&
           outer.y1 >= inner.y1;
}

static inline int ceiling_int(float value) {
    return -floor_int(-value);
}

// Every pixel that the box touches.
static inline Area area_around(Box box) {
    return (Area){floor_int(box.x0), floor_int(box.y0), ceiling_int(box.x1), ceiling_int(box.y1)};
}

// Every pixel that the box covers completely.
static inline Area area_inside(Box box) {
    return (Area){ceiling_int(box.x0), ceiling_int(box.y0), floor_int(box.x1), floor_int(box.y1)};
}

static inline Colour *strip_pixel(Strip *strip, int x, int y) {
    return &strip->pixels[y - strip->area.y0][x - strip->area.x0];
}

static inline int32_t *strip_scratch(Strip *strip, int x, int y) {
    return &strip->scratch[y - strip->area.y0][x - strip->area.x0];
}

// Shares and coverage go from 0 to WHOLE, so that dividing is a shift.
enum { WHOLE = 256 };

static inline unsigned share_of_byte(unsigned byte) {
    return byte + (byte >> 7);
}

static inline unsigned share_of_float(float share) {
    return (unsigned)(int)(clamp_float(share, 0, 1) * WHOLE + 0.5f);
}

// The four channels of a colour, 16 bits apart, so that one multiplication scales them all.
typedef uint64_t Channels;

static inline Channels channels_of(Colour colour) {
    return (colour | (Channels)colour << 24) & 0x00ff00ff00ff00ffU;
}

static inline Colour channels_colour(Channels channels) {
    return (Colour)(channels | channels >> 24);
}

static inline Channels channels_mix(Channels from, Channels to, unsigned share) {
    return (from * (WHOLE - share) + to * share + 0x0080008000800080U) >> 8 & 0x00ff00ff00ff00ffU;
}

// How much of a pixel a colour takes over, where its shape covers this much.
static inline unsigned paint_share(Colour colour, unsigned coverage) {
    return share_of_byte(colour >> 24) * coverage / WHOLE;
}

static inline void pixel_paint(Colour *pixel, Colour colour, unsigned coverage) {
    *pixel = channels_colour(channels_mix(channels_of(*pixel), channels_of(OPAQUE(colour)),
                                          paint_share(colour, coverage)));
}

// `pixel_paint` for a whole area within the strip.
void strip_fill(Strip *strip, Area area, Colour colour, unsigned coverage);
