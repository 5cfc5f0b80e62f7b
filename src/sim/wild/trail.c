#include "sim/wild/trail.h"

#include "sim/movement.h"
#include "sim/walk.h"
#include "sim/wild/land.h"
#include "sim/wild/props.h"
#include "sim/wild/sky.h"

static const float ROUNDING = 0.24f; // it turns this early, which is still clear of any corner
static const float TURN_SPEED = 420; // degrees a second
static const float DRY_LAND_TOLL = 8;
static const float THREAT_TOLL = 6;
static const float SWIMMING_PACE = 1.3f;
static const float WADDLING_PACE = 0.7f;
static const float COMING_OUT_SECONDS = 0.35f;
static const float DIVING_SECONDS = 0.6f;

float trail_toll(const World *world, const Actor *monster, Cell cell) {
    const Wildling *self = wildling_of(world, monster);
    const bool is_stranded = nature_of(world, monster)->body == BODY_SWIMMER &&
                             map_tile(&world->map, cell) != TILE_WATER;
    float toll = is_stranded ? DRY_LAND_TOLL : 0;
    if (!self->is_starving) {
        toll += setting(world, SETTING_LIGHT_COST) * sky_light(world, cell);
    }
    if (is_wary(world, monster)) {
        const float room = vec_distance(cell_centre(cell), self->threat);
        toll += THREAT_TOLL * max_float(0, setting(world, SETTING_CLOSE_RANGE) - room);
    }
    return toll;
}

static float toll_for(const void *context, Cell cell) {
    const Turn *turn = context;
    return trail_toll(turn->world, turn->actor, cell);
}

static void add_cell(Trail *trail, Cell cell) {
    trail->cells[trail->count++] = small_cell(cell);
}

static void plan_ahead(const Turn *turn, Trail *trail) {
    PathWork *work = &turn->world->tally.this_second;
    path_find_with_tolls(turn->finder, turn->map, cell_at(turn->actor->at), trail->goal,
                         (Tolls){toll_for, turn});
    work->plans++;
    work->cells += path_cells_looked_at(turn->finder);
    const Path path = path_trace(turn->finder);
    for (int i = 0; i < min_int(path.count, TRAIL_MOST_CELLS); i++) {
        add_cell(trail, path.cells[i]);
    }
    trail->goes_on = path.count > TRAIL_MOST_CELLS;
}

// Of equally dark neighbours, the one nearer the goal. It never steps straight back.
static Cell dimmest_neighbour(const Turn *turn, Cell from, Cell before, Cell goal) {
    static const float HAIR = 0.0001f;
    Cell best = before;
    float lowest = INFINITY;
    for (int i = 0; i < 9; i++) {
        const Cell cell = cell_moved(from, i % 3 - 1, i / 3 - 1);
        if (same_cell(cell, from) || !map_allows_step(turn->map, from, i % 3 - 1, i / 3 - 1)) {
            continue;
        }
        if (same_cell(cell, goal)) {
            return goal;
        }
        const float toll =
            toll_for(turn, cell) + HAIR * vec_distance(cell_centre(cell), cell_centre(goal));
        if (toll < lowest && !same_cell(cell, before)) {
            lowest = toll;
            best = cell;
        }
    }
    return best;
}

static void plan_step_by_step(const Turn *turn, Trail *trail) {
    Cell cell = cell_at(turn->actor->at);
    Cell before = cell;
    add_cell(trail, cell);
    while (trail->count < TRAIL_MOST_CELLS && !same_cell(cell, trail->goal)) {
        const Cell next = dimmest_neighbour(turn, cell, before, trail->goal);
        before = cell;
        cell = next;
        add_cell(trail, cell);
    }
    trail->goes_on = !same_cell(cell, trail->goal);
    for (int i = 0; i < trail->count - 1; i++) {
        trail->has_loop |= trail->goes_on && same_cell(whole_cell(trail->cells[i]), cell);
    }
}

void trail_plan(const Turn *turn, Cell goal) {
    Trail *trail = &turn->wild->trail;
    *trail = (Trail){.goal = goal, .is_planned = true};
    if (setting(turn->world, SETTING_PLANS_AHEAD) != 0) {
        plan_ahead(turn, trail);
    } else {
        plan_step_by_step(turn, trail);
    }
    // It need not go back to the middle of its own cell.
    trail->next =
        (int16_t)(trail->count > 1 && walk_is_clear(turn->map, turn->actor->at,
                                                    cell_centre(whole_cell(trail->cells[1]))));
}

static float pace_here(const Turn *turn) {
    const Tile tile = map_tile(&turn->world->map, cell_at(turn->actor->at));
    if (turn->body == BODY_SWIMMER) {
        return tile == TILE_WATER ? SWIMMING_PACE : WADDLING_PACE;
    }
    return tile == TILE_SHALLOWS ? WADDLING_PACE : 1;
}

// Returns true once it is there.
static bool step_toward(const Turn *turn, Vec2 point, float speed) {
    Actor *monster = turn->actor;
    const float gap = vec_distance(monster->at, point);
    const float stride =
        min_float(gap, move_speed(turn->world, monster, speed) * pace_here(turn) * TICK_SECONDS);
    move_face(monster, point, TURN_SPEED);
    move_to(monster, stride < gap ? vec_mix(monster->at, point, stride / gap) : point);
    return stride >= gap;
}

bool trail_rise(const Turn *turn, float height, float seconds) {
    Wildling *self = turn->wild;
    const float most = TICK_SECONDS / max_float(seconds, TICK_SECONDS);
    self->height = clamp_float(height, self->height - most, self->height + most);
    return self->height == height;
}

bool trail_come_out(const Turn *turn) {
    return trail_rise(turn, 0, COMING_OUT_SECONDS);
}

static bool is_astray(const Turn *turn, Cell goal) {
    const Trail *trail = &turn->wild->trail;
    if (!trail->is_planned || !same_cell(trail->goal, goal)) {
        return true;
    }
    const Cell next = whole_cell(trail->cells[min_int(trail->next, trail->count - 1)]);
    return (trail->next == trail->count && trail->goes_on) ||
           vec_distance(turn->actor->at, cell_centre(next)) > 2.2f;
}

bool trail_go(const Turn *turn, Cell goal, float speed) {
    Trail *trail = &turn->wild->trail;
    if (is_astray(turn, goal)) {
        trail_plan(turn, goal);
    }
    if (trail->next == trail->count) {
        return true;
    }
    const Vec2 point = cell_centre(whole_cell(trail->cells[trail->next]));
    const float gap = vec_distance(turn->actor->at, point);
    if (gap > 0 && !turn->wild->goes_underground && !trail_come_out(turn)) {
        return false;
    }
    const bool is_last = trail->next == trail->count - 1;
    if (step_toward(turn, point, speed) || (!is_last && gap <= ROUNDING)) {
        trail->next++;
    }
    return trail->next == trail->count && !trail->goes_on;
}

static bool dig_in(const Turn *turn, Cell cell) {
    World *world = turn->world;
    if (prop_at(world, cell, PROP_HOLE) != NULL) {
        return trail_rise(turn, -1, DIVING_SECONDS);
    }
    const float hardness = map_tile(&world->map, cell) == TILE_SOIL ? 1 : 2;
    turn->wild->deed = DEED_DIG;
    make_noise(turn, NOISE_DIG);
    if (trail_rise(turn, -1, hardness * setting(world, SETTING_DIG_TIME))) {
        prop_add(world, PROP_HOLE, cell, FOOD_NONE);
    }
    return false;
}

bool trail_settle(const Turn *turn) {
    const World *world = turn->world;
    Wildling *self = turn->wild;
    const Cell cell = cell_at(turn->actor->at);
    const Tile tile = map_tile(&world->map, cell);
    const bool digs_anywhere = self->pursued == PLACE_BED || self->pursued == PLACE_SHELTER;
    if (tile == TILE_TREE && turn->body == BODY_CLIMBER) {
        self->wants_up = self->height < 1; // climbing is a state of its own
        return !self->wants_up;
    }
    if (tile == TILE_WATER) {
        return trail_rise(turn, -1, DIVING_SECONDS);
    }
    if (turn->body == BODY_DIGGER && land_can_be_dug(&world->map, cell) &&
        (digs_anywhere || land_hides(world, BODY_DIGGER, cell))) {
        return dig_in(turn, cell);
    }
    return trail_come_out(turn);
}
