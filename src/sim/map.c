#include "sim/map.h"

#include "base/hash.h"

#include <string.h>

void map_clear(Map *map, int width, int height) {
    memset(map, 0, sizeof *map);
    map->width = clamp_int(width, 0, MAP_MOST_SIDE);
    map->height = clamp_int(height, 0, MAP_MOST_SIDE);
    const int32_t size[] = {map->width, map->height};
    map->stamp = hash_bytes(0, size, sizeof size);
}

static uint64_t tile_stamp(Cell cell, Tile tile) {
    const int32_t facts[] = {cell.x, cell.y, (int32_t)tile};
    return hash_bytes(0, facts, sizeof facts);
}

void map_set(Map *map, Cell cell, Tile tile) {
    if (map_holds(map, cell)) {
        // Exclusive or undoes itself, so the stamp does not depend on how the tiles came about.
        map->stamp ^= tile_stamp(cell, map_tile(map, cell)) ^ tile_stamp(cell, tile);
        map->tiles[map_index(map, cell)] = (uint8_t)tile;
    }
}
