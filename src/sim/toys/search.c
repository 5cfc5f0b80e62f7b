#include "sim/toys/search.h"

#include "base/hash.h"
#include "sim/world.h"

enum { TICKS_PER_CELL = 3 };

static const Field VALUES[SEARCH_VALUE_COUNT] = {
    {.key = "shown", .most = MAP_MOST_CELLS, .slider = {0, MAP_MOST_CELLS, 1}},
    {.key = "by_hand", .most = 1, .slider = {0, 1, 1}},
    TOY_RESULT("needed"),
    TOY_RESULT("steps"),
    TOY_RESULT("reaches"),
    TOY_RESULT("found"),
    TOY_RESULT("puzzle"),
};

static void search(const World *world, PathFinder *finder, int most_cells) {
    path_begin(finder, &world->map, cell_at(world->monsters[0].at), cell_at(world->hero.at));
    path_advance(finder, most_cells);
}

void search_so_far(const World *world, PathFinder *finder) {
    search(world, finder, (int)world->toy.values[SEARCH_SHOWN]);
}

// Small enough for a float to hold exactly.
static float fingerprint(const World *world) {
    const Cell ends[] = {cell_at(world->monsters[0].at), cell_at(world->hero.at)};
    return (float)(hash_bytes(world->map.stamp, ends, sizeof ends) >> 40);
}

static void update(World *world, PathFinder *finder) {
    float *values = world->toy.values;
    if (values[SEARCH_PUZZLE] != fingerprint(world)) {
        search(world, finder, MAP_MOST_CELLS);
        values[SEARCH_PUZZLE] = fingerprint(world);
        values[SEARCH_NEEDED] = (float)path_cells_looked_at(finder);
        values[SEARCH_STEPS] = (float)(path_trace(finder).count - 1);
        values[SEARCH_REACHES] = same_cell(path_newest(finder), cell_at(world->hero.at));
        values[SEARCH_SHOWN] = 0;
        values[SEARCH_BY_HAND] = 0;
    }
    values[SEARCH_SHOWN] = min_float(values[SEARCH_SHOWN], values[SEARCH_NEEDED]);
    values[SEARCH_FOUND] = (float)(values[SEARCH_SHOWN] == values[SEARCH_NEEDED]);
}

static void tick(World *world) {
    float *values = world->toy.values;
    if (values[SEARCH_BY_HAND] == 0 && world->tick % TICKS_PER_CELL == 0) {
        values[SEARCH_SHOWN]++;
    }
}

const ToyKind SEARCH_TOY = {"search", VALUES, SEARCH_VALUE_COUNT, update, tick};
