// What a cell of the map can be.
#pragma once

#include "base/colour.h"
#include "sim/wild/nature.h"

// Each has a row in tiles.c. The workshop offers them in this order.
typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_WATER,
    TILE_GATE, // an open gate is floor
    TILE_BUSH,
    TILE_TREE,
    TILE_CAVE,
    TILE_BERRIES,
    TILE_LAMP,
    TILE_SOIL,
    TILE_SHALLOWS,
    TILE_BRIDGE,
    TILE_COUNT
} Tile;

enum { STOPS_WALKERS = 1, STOPS_SWIMMERS = 2, STOPS_EYES = 4, STOPS_ALL = 7 };

enum {
    HIDES_CLIMBERS = 1 << BODY_CLIMBER,
    HIDES_DIGGERS = 1 << BODY_DIGGER,
    HIDES_SWIMMERS = 1 << BODY_SWIMMER,
    HIDES_ALL = (1 << BODY_COUNT) - 1,
};

typedef struct {
    const char *label;
    char letter; // in a file
    uint8_t stops, hides;
    float shade; // the share of the light that gets through; 0 if it casts no shade
    // With neither a picture nor a ground, the stage has code of its own for it.
    const char *picture; // in sprites/
    float picture_cells;
    Colour ground; // a patch below the picture
    Colour paper;  // on a worksheet
} TileRow;

extern const TileRow TILES[TILE_COUNT];
