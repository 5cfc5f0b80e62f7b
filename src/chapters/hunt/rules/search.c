#include "chapters/hunt/rules/search.h"

#include "base/hash.h"
#include "sim/movement.h"
#include "sim/stepper.h"
#include "sim/walk.h"

enum { TICKS_PER_CELL = 5 };

static const float TURN_SPEED = 720; // degrees a second

TOY_STRUCT(SlowSearch);
static const ToyValue VALUES[] = {
    TOY_WHOLE("shown", shown, 0, MAP_MOST_CELLS),
    TOY_WHOLE("by_hand", is_by_hand, 0, 1),
    TOY_RESULT("needed", needed),
    TOY_RESULT("steps", steps),
    TOY_RESULT("reaches", reaches),
    TOY_RESULT("found", is_found),
    TOY_RESULT("walked", walked),
    TOY_RESULT("puzzle", puzzle),
};

static void search(const World *world, PathFinder *finder, int most_cells) {
    path_begin(finder, &world->map, cell_at(world->monsters[0].home), cell_at(world->hero.at));
    path_advance(finder, most_cells);
}

void search_so_far(const World *world, PathFinder *finder) {
    const SlowSearch *toy = toy_of(world);
    search(world, finder, toy->shown);
}

static int fingerprint(const World *world) {
    const Vec2 ends[] = {world->monsters[0].home, cell_centre(cell_at(world->hero.at))};
    return (int)(hash_bytes(world->map.stamp, ends, sizeof ends) >> 40);
}

// It stops one step short of the hero. With nothing walked, it stands at home.
static void place_on_way(World *world, PathFinder *finder) {
    SlowSearch *toy = toy_state(world);
    Actor *monster = &world->monsters[0];
    const int last = toy->is_found ? max_int(0, toy->steps - toy->reaches) : 0;
    toy->walked = min_float(toy->walked, (float)last);
    const float walked = toy->walked;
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
    move_face(monster, to, TURN_SPEED);
}

static void direct(World *world, Stepper *stepper) {
    SlowSearch *toy = toy_state(world);
    PathFinder *finder = stepper->finder;
    Vec2 *home = &world->monsters[0].home;
    // A child may build on the home while the monster is away.
    if (map_stops_feet(&world->map, cell_at(*home))) {
        *home = walk_nearest_spot(&world->map, *home);
    }
    if (toy->puzzle != fingerprint(world)) {
        search(world, finder, MAP_MOST_CELLS);
        toy->puzzle = fingerprint(world);
        toy->needed = path_cells_looked_at(finder);
        toy->steps = path_trace(finder).count - 1;
        toy->reaches = same_cell(path_newest(finder), cell_at(world->hero.at));
        toy->shown = 0;
        toy->is_by_hand = false;
    }
    toy->shown = min_int(toy->shown, toy->needed);
    toy->is_found = toy->shown == toy->needed;
    place_on_way(world, finder);
}

static void tick(World *world) {
    SlowSearch *toy = toy_state(world);
    if (!toy->is_by_hand && world->tick % TICKS_PER_CELL == 0) {
        toy->shown++;
    }
    toy->walked += stat(world, &world->monsters[0], FIELD_CHASE_SPEED) * TICK_SECONDS;
}

const ToyKind SEARCH_TOY = {"search",         VALUES,       COUNT_OF(VALUES),
                            .direct = direct, .tick = tick, .moves_monsters = true};
