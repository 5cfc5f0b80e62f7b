// The tile grid. Positions are in cells from the top left, and outside the map is wall.
#pragma once

#include "base/numbers.h"
#include "base/vec.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAP_MOST_SIDE = 128, MAP_MOST_CELLS = MAP_MOST_SIDE * MAP_MOST_SIDE };

typedef enum { TILE_FLOOR, TILE_WALL, TILE_WATER, TILE_COUNT } Tile;

typedef struct {
    int32_t x, y;
} Cell;

typedef struct {
    uint64_t stamp; // the same for the same tiles, so that a path finder knows when to look again
    int32_t width, height;
    uint8_t tiles[MAP_MOST_CELLS]; // row by row, `width` to a row
} Map;

void map_clear(Map *map, int width, int height); // all floor
void map_set(Map *map, Cell cell, Tile tile);    // does nothing outside the map

static inline Cell cell_at(Vec2 point) {
    return (Cell){floor_int(point.x), floor_int(point.y)};
}

static inline Vec2 cell_centre(Cell cell) {
    return vec((float)cell.x + 0.5f, (float)cell.y + 0.5f);
}

static inline bool same_cell(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool map_holds(const Map *map, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < map->width && cell.y < map->height;
}

static inline Tile map_tile(const Map *map, Cell cell) {
    return map_holds(map, cell) ? (Tile)map->tiles[cell.y * map->width + cell.x] : TILE_WALL;
}

static inline bool map_stops_feet(const Map *map, Cell cell) {
    return map_tile(map, cell) != TILE_FLOOR;
}

static inline bool map_stops_eyes(const Map *map, Cell cell) {
    return map_tile(map, cell) == TILE_WALL;
}
