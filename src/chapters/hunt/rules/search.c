#include "chapters/hunt/rules/search.h"

#include "base/hash.h"
#include "sim/legs.h"
#include "sim/walk.h"

enum { TICKS_PER_CELL = 5 };

static const float TURN_SPEED = 720; // degrees a second

static const Field VALUES[SEARCH_VALUE_COUNT] = {
    TOY_WHOLE("shown", 0, MAP_MOST_CELLS),
    TOY_WHOLE("by_hand", 0, 1),
    TOY_RESULT("needed"),
    TOY_RESULT("steps"),
    TOY_RESULT("reaches"),
    TOY_RESULT("found"),
    TOY_RESULT("walked"),
    TOY_RESULT("puzzle"),
};

static void search(const World *world, PathFinder *finder, int most_cells) {
    path_begin(finder, &world->map, cell_at(world->monsters[0].home), cell_at(world->hero.at));
    path_advance(finder, most_cells);
}

void search_so_far(const World *world, PathFinder *finder) {
    search(world, finder, (int)world->toy.values[SEARCH_SHOWN]);
}

// Small enough for a float to hold exactly.
static float fingerprint(const World *world) {
    const Vec2 ends[] = {world->monsters[0].home, cell_centre(cell_at(world->hero.at))};
    return (float)(hash_bytes(world->map.stamp, ends, sizeof ends) >> 40);
}

// It stops one step short of the hero. With nothing walked, it stands at home.
static void place_on_way(World *world, PathFinder *finder) {
    float *values = world->toy.values;
    Actor *monster = &world->monsters[0];
    const float last = max_float(0, values[SEARCH_STEPS] - values[SEARCH_REACHES]);
    values[SEARCH_WALKED] = min_float(values[SEARCH_WALKED], last * values[SEARCH_FOUND]);
    const float walked = values[SEARCH_WALKED];
    if (walked == 0) {
        monster->at = monster->home;
        monster->was_at = monster->home;
        return;
    }
    search_so_far(world, finder);
    const Path way = path_trace(finder);
    const int step = floor_int(walked);
    const Vec2 from = step == 0 ? monster->home : cell_centre(way.cells[step]);
    const Vec2 to = cell_centre(way.cells[min_int(step + 1, way.count - 1)]);
    monster->at = vec_mix(from, to, walked - (float)step);
    monster->walked = walked;
    legs_face(monster, to, TURN_SPEED);
}

static void update(World *world, PathFinder *finder) {
    float *values = world->toy.values;
    Vec2 *home = &world->monsters[0].home;
    // A child may build on the home while the monster is away.
    if (map_stops_feet(&world->map, cell_at(*home))) {
        *home = walk_nearest_spot(&world->map, *home);
    }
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
    place_on_way(world, finder);
}

static void tick(World *world) {
    float *values = world->toy.values;
    if (values[SEARCH_BY_HAND] == 0 && world->tick % TICKS_PER_CELL == 0) {
        values[SEARCH_SHOWN]++;
    }
    values[SEARCH_WALKED] += stat(world, &world->monsters[0], FIELD_CHASE_SPEED) * TICK_SECONDS;
}

const ToyKind SEARCH_TOY = {"search", VALUES, SEARCH_VALUE_COUNT, .update = update, .tick = tick};
