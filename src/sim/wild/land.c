#include "sim/wild/land.h"

#include "sim/wild/props.h"

bool land_hides(const World *world, Body body, Cell cell) {
    const Tile tile = map_tile(&world->map, cell);
    return (TILES[tile].hides & 1U << body) != 0 ||
           (tile == TILE_FLOOR && body == BODY_DIGGER && prop_at(world, cell, PROP_HOLE) != NULL);
}

bool land_can_be_dug(const Map *map, Cell cell) {
    return map_tile(map, cell) == TILE_FLOOR || map_tile(map, cell) == TILE_SOIL;
}

bool land_is_near_cover(const Map *map, Cell cell) {
    for (int i = 0; i < 9; i++) {
        const Cell near = cell_moved(cell, i % 3 - 1, i / 3 - 1);
        if (land_hides_anyone(map, near) || map_tile(map, near) == TILE_TREE) {
            return true;
        }
    }
    return map_tile(map, cell) == TILE_WATER;
}

Cell land_water_beside(const Map *map, Cell cell) {
    static const Cell SIDES[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        const Cell side = cell_moved(cell, SIDES[i].x, SIDES[i].y);
        if (map_tile(map, side) == TILE_WATER) {
            return side;
        }
    }
    return NOWHERE;
}

bool land_has_drink(const Map *map, Cell cell) {
    return map_tile(map, cell) == TILE_SHALLOWS || is_somewhere(land_water_beside(map, cell));
}

static Food food_that_grows(const Map *map, Cell cell) {
    switch (map_tile(map, cell)) {
    case TILE_BERRIES:
        return FOOD_BERRY;
    case TILE_TREE:
        return FOOD_FRUIT;
    case TILE_SOIL:
        return (cell.x + cell.y) % 2 == 0 ? FOOD_BUG : FOOD_NONE;
    case TILE_FLOOR:
        return (3 * cell.x + 5 * cell.y) % 13 == 0 ? FOOD_BUG : FOOD_NONE;
    case TILE_WATER:
    case TILE_SHALLOWS:
        return (cell.x + 2 * cell.y) % 4 == 0 ? FOOD_FISH : FOOD_NONE;
    default:
        return FOOD_NONE;
    }
}

Food land_food(const World *world, Cell cell) {
    static const Larder LARDERS[FOOD_COUNT] = {[FOOD_BERRY] = LARDER_BERRIES,
                                               [FOOD_FRUIT] = LARDER_BERRIES,
                                               [FOOD_BUG] = LARDER_BUGS,
                                               [FOOD_FISH] = LARDER_FISH};
    const Food food = food_that_grows(&world->map, cell);
    const bool is_stocked = world->wild.larder == LARDER_ALL || world->wild.larder == LARDERS[food];
    return food != FOOD_NONE && is_stocked && prop_at(world, cell, PROP_PICKED) == NULL ? food
                                                                                        : FOOD_NONE;
}

bool diet_allows(Diet diet, Food food) {
    const bool is_plant = food == FOOD_BERRY || food == FOOD_FRUIT;
    return food != FOOD_NONE && diet != (is_plant ? DIET_MEAT : DIET_PLANTS);
}
