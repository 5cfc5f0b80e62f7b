// Colours, and sizes in units. A unit is one pixel of a 1280x720 window.
#pragma once

#include "base/colour.h"

#define INK OPAQUE(0x1f2440)
#define SOFT_INK OPAQUE(0x5b6180)
#define PAPER OPAQUE(0xfaf6ee)
#define WHITE OPAQUE(0xffffff)
#define LINE OPAQUE(0xe3dccd)
#define TRACK OPAQUE(0xece6d8)
#define ACTION OPAQUE(0x2f5fd0)
#define ACTION_TINT OPAQUE(0xe9efff)
#define GOOD OPAQUE(0x1b7f4f)
#define GOOD_TINT OPAQUE(0xdcf4e6)
#define BAD OPAQUE(0xc22f45)
#define BAD_TINT OPAQUE(0xffe4e6)
#define NOTE_TINT OPAQUE(0xfff5da)
#define GOLD OPAQUE(0xffe066)
#define DANGER OPAQUE(0xff5a6a)
#define MINT OPAQUE(0x7fd0b0)

#define NIGHT OPAQUE(0x191d36)
#define FLOOR OPAQUE(0x3d4972)
#define WALL_TOP OPAQUE(0x8790b8)
#define SIGHT OPAQUE(0xd6ecff)

enum {
    SIZE_HEADING = 26,
    SIZE_SUBHEADING = 21,
    SIZE_SENTENCE = 20,
    SIZE_SMALL_SENTENCE = 18,
    SIZE_LABEL = 16,
    SIZE_GAP = 8,
    SIZE_MARGIN = 16,
    SIZE_CORNER = 14,
};
