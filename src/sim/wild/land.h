// What a cell has to offer: food and cover.
#pragma once

#include "sim/world.h"

static inline bool land_hides_anyone(const Map *map, Cell cell) {
    return TILES[map_tile(map, cell)].hides == HIDES_ALL;
}

// Whether that body can vanish there in a moment.
bool land_hides(const World *world, Body body, Cell cell);
bool land_can_be_dug(const Map *map, Cell cell);
bool land_is_near_cover(const Map *map, Cell cell);
bool land_has_drink(const Map *map, Cell cell);
Cell land_water_beside(const Map *map, Cell cell); // or NOWHERE

// Berries grow on their bushes and fruit on trees. Bugs live in soil, and a few in the open grass.
// Fish live in water.
Food land_food(const World *world, Cell cell);
bool diet_allows(Diet diet, Food food);
