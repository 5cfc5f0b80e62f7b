// What a cell of the map can be.
// Shown: below a tile in the workshop's palette (one short word).
#include "sim/tiles.h"

#include "base/translatable.h"

// clang-format off
const TileRow TILES[TILE_COUNT] = {
    [TILE_FLOOR] =    {TRANSLATABLE("Floor"),    .letter = '.'},
    [TILE_WALL] =     {TRANSLATABLE("Wall"),     '#', .stops = STOPS_ALL},
    [TILE_WATER] =    {TRANSLATABLE("Water"),    '~', .stops = STOPS_WALKERS, .hides = HIDES_SWIMMERS},
    [TILE_GATE] =     {TRANSLATABLE("Gate"),     'G', .stops = STOPS_ALL},
    [TILE_BUSH] =     {TRANSLATABLE("Bush"),     'b', .hides = HIDES_ALL, .shade = 0.4f, .picture = "wild/bush", 1.3f},
    [TILE_TREE] =     {TRANSLATABLE("Tree"),     'T', .hides = HIDES_CLIMBERS, .shade = 0.4f, .picture = "wild/tree-trunk", 1},
    [TILE_CAVE] =     {TRANSLATABLE("Cave"),     'c', .hides = HIDES_ALL, .shade = 0.1f, .picture = "wild/soil", 1,
                       .ground = OPAQUE(0x2b2b3d), .paper = OPAQUE(0xb4b7c8)},
    [TILE_BERRIES] =  {TRANSLATABLE("Berries"),  '*', .picture = "wild/berry-bush", 1.1f},
    [TILE_LAMP] =     {TRANSLATABLE("Lamp"),     .letter = 'L'},
    [TILE_SOIL] =     {TRANSLATABLE("Soil"),     's', .hides = HIDES_DIGGERS, .picture = "wild/soil", 1,
                       .ground = OPAQUE(0x7d5838), .paper = OPAQUE(0xefdfc8)},
    [TILE_SHALLOWS] = {TRANSLATABLE("Shallows"), 'w', .paper = OPAQUE(0xdff1ff)},
    [TILE_BRIDGE] =   {TRANSLATABLE("Bridge"),   '=', .paper = OPAQUE(0xdcb98a)},
};
// clang-format on
