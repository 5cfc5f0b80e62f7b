#include "sim/flood.h"

void flood_begin(Flooding *flood, const Map *map) {
    for (int i = 0; i < flood->count; i++) {
        flood->marks[flood->queue[i].y * flood->width + flood->queue[i].x] = 0;
    }
    flood->map = map;
    flood->width = map->width;
    flood->count = 0;
    flood->next = 0;
}

int flood_steps(const Flooding *flood, Cell cell) {
    return map_holds(flood->map, cell) ? flood->marks[cell.y * flood->width + cell.x] - 1 : -1;
}

void flood_add(Flooding *flood, Cell cell, int steps) {
    if (map_holds(flood->map, cell) && flood_steps(flood, cell) < 0) {
        flood->marks[cell.y * flood->width + cell.x] = (uint16_t)(steps + 1);
        flood->queue[flood->count++] = cell;
    }
}

bool flood_next(Flooding *flood, Cell *cell) {
    if (flood->next == flood->count) {
        return false;
    }
    *cell = flood->queue[flood->next++];
    return true;
}

void flood_spread(Flooding *flood, Cell from) {
    const int steps = flood_steps(flood, from) + 1;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            const Cell cell = cell_moved(from, x, y);
            if (flood_steps(flood, cell) < 0 && map_allows_step(flood->map, from, x, y)) {
                flood_add(flood, cell, steps);
            }
        }
    }
}
