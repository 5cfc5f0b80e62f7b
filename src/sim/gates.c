#include "sim/gates.h"

#include "sim/things.h"
#include "sim/walk.h"

bool gate_is_at(const World *world, Cell cell) {
    for (int i = 0; i < world->gate_count; i++) {
        if (box_holds(world->gates[i].box, cell_centre(cell))) {
            return true;
        }
    }
    return false;
}

static bool is_new_gate_row(const World *world, Cell first, int width) {
    for (int x = 0; x < width; x++) {
        const Cell cell = cell_moved(first, x, 0);
        if (map_tile(&world->map, cell) != TILE_GATE || gate_is_at(world, cell)) {
            return false;
        }
    }
    return true;
}

static Box block_from(const World *world, Cell corner) {
    int width = 1;
    int height = 1;
    while (is_new_gate_row(world, cell_moved(corner, width, 0), 1)) {
        width++;
    }
    while (is_new_gate_row(world, cell_moved(corner, 0, height), width)) {
        height++;
    }
    return box_at((float)corner.x, (float)corner.y, (float)width, (float)height);
}

bool gates_find(World *world) {
    for (int i = 0; i < world->map.width * world->map.height; i++) {
        const Cell cell = map_cell(&world->map, i);
        if (is_new_gate_row(world, cell, 1)) {
            if (world->gate_count == MOST_GATES) {
                return false;
            }
            const Gate gate = {.box = block_from(world, cell)};
            world->gates[world->gate_count++] = gate;
        }
    }
    return true;
}

int32_t gate_nearest(const World *world, Vec2 point) {
    int32_t nearest = NO_GATE;
    float least = INFINITY;
    for (int i = 0; i < world->gate_count; i++) {
        const float distance = vec_distance(point, box_centre(world->gates[i].box));
        if (distance < least && !world->gates[i].is_door) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

int gates_open_count(const World *world) {
    int count = 0;
    for (int i = 0; i < world->gate_count; i++) {
        count += world->gates[i].is_open;
    }
    return count;
}

static bool should_be_open(const World *world, int32_t gate) {
    if (things_hold_open(world, gate)) {
        return true;
    }
    bool is_kept = false;
    for (int i = 0; i < world->monster_count; i++) {
        const Actor *monster = &world->monsters[i];
        if (monster->guardian != GUARDIAN_NONE && monster->gate == gate) {
            if (!is_beaten(monster)) {
                return false;
            }
            is_kept = true;
        }
    }
    return is_kept;
}

static void step_out_of(const Map *map, const Gate *gate, Vec2 *at) {
    if (box_holds(gate->box, *at)) {
        *at = walk_nearest_spot(map, *at);
    }
}

void gate_update(World *world, int32_t index) {
    if (index == NO_GATE || should_be_open(world, index) == (world->gates[index].is_open != 0)) {
        return;
    }
    Gate *gate = &world->gates[index];
    *gate = (Gate){gate->box, !gate->is_open, world->tick, false, gate->is_door};
    for (int y = (int)gate->box.y0; y < (int)gate->box.y1; y++) {
        for (int x = (int)gate->box.x0; x < (int)gate->box.x1; x++) {
            map_set(&world->map, (Cell){x, y}, gate->is_open ? TILE_FLOOR : TILE_GATE);
        }
    }
    world->hero.needs_route = true;
    if (!gate->is_open) {
        step_out_of(&world->map, gate, &world->hero.at);
        for (int i = 0; i < world->monster_count; i++) {
            step_out_of(&world->map, gate, &world->monsters[i].at);
        }
    }
}

Vec2 guardian_post(const World *world, const Actor *guardian) {
    return guardian->gate == NO_GATE ? guardian->home
                                     : box_centre(world->gates[guardian->gate].box);
}

bool guardian_feels_hero(const World *world, const Actor *guardian) {
    const Actor *foe = foe_of(world, guardian);
    return guardian->guardian != GUARDIAN_NONE && is_up(foe) &&
           vec_distance(foe->at, guardian_post(world, guardian)) <=
               setting(world, SETTING_GATE_RANGE);
}

bool guardian_commands(const World *world, PathFinder *finder, const Actor *guardian,
                       const Actor *other) {
    return guardian->guardian != GUARDIAN_NONE &&
           vec_distance(guardian->home, other->at) <= setting(world, SETTING_ARENA_RANGE) &&
           regions_join(path_regions(finder, &world->map), cell_at(guardian->at),
                        cell_at(other->at));
}
