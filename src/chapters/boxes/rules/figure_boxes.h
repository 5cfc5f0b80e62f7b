// The four boxes of one tall figure, in the pixels of a game with 16-pixel tiles.
#pragma once

#include "base/box.h"

enum { TILE_PIXELS = 16 };

typedef enum { BOX_PICTURE, BOX_DRAW, BOX_HIT, BOX_WALL, FIGURE_BOX_COUNT } FigureBox;

static inline Vec2 figure_box_size(FigureBox which) {
    const Vec2 sizes[FIGURE_BOX_COUNT] = {{16, 30}, {24, 32}, {12, 24}, {10, 4}};
    return sizes[which];
}

// All four are centred on the feet.
static inline Box box_standing(Vec2 feet, Vec2 size) {
    return (Box){feet.x - size.x / 2, feet.y - size.y, feet.x + size.x / 2, feet.y};
}
