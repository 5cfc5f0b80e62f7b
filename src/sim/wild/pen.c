#include "sim/wild/pen.h"

#include "sim/wild/land.h"

// In cells. A small bare room is always a pen; a larger one only if it was built round the monster.
enum { SMALL_PEN = 9, LARGE_PEN = 40 };

// The nearest wall of the flooded room that has more room behind it.
static Cell weak_wall(const Turn *turn, const Flooding *room) {
    static const Cell SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < room->count * COUNT_OF(SIDES); i++) {
        const Cell side = SIDES[i % COUNT_OF(SIDES)];
        const Cell wall = cell_moved(room->queue[i / COUNT_OF(SIDES)], side.x, side.y);
        const Cell behind = cell_moved(wall, side.x, side.y);
        if (map_tile(&turn->world->map, wall) == TILE_WALL && !map_stops_feet(turn->map, behind) &&
            flood_steps(room, behind) < 0) {
            return wall;
        }
    }
    return NOWHERE;
}

void pen_check(const Turn *turn) {
    const World *world = turn->world;
    Wildling *self = turn->wild;
    if (self->hold != HOLD_NONE && self->hold != HOLD_WALLS) {
        return;
    }
    Flooding *room = &turn->stepper->flood;
    flood_begin(room, turn->map);
    flood_add(room, cell_at(turn->actor->at), 0);
    bool has_cover = false;
    for (Cell cell; room->count <= LARGE_PEN && flood_next(room, &cell);) {
        has_cover = has_cover || land_hides(world, turn->body, cell);
        flood_spread(room, cell);
    }
    self->had_room |= room->count > LARGE_PEN;
    const bool is_tight =
        self->had_room ? room->count <= LARGE_PEN : room->count <= SMALL_PEN && !has_cover;
    const bool has_company =
        world->hero.is_present && flood_steps(room, cell_at(world->hero.at)) >= 0;
    self->weak_wall = is_tight && !has_company ? weak_wall(turn, room) : NOWHERE;
    self->hold = is_somewhere(self->weak_wall) ? HOLD_WALLS : HOLD_NONE;
}
