#include "sim/escape.h"

enum { REACH = 6, SIDE = 2 * REACH + 1 };

static const float LEAST_GAIN = 0.7f;  // cells; less is not worth running for
static const float DARING = 0.75f;     // it may slip past at this share of its distance now
static const float STEP_PRICE = 0.05f; // of two equally good places, the nearer wins

// Spreads from the start like water, one ring of neighbours after another.
typedef struct {
    Cell start, queue[SIDE * SIDE];
    int count;
    bool is_wet[SIDE][SIDE];
} Flood;

static void flood_into(Flood *flood, Cell cell) {
    const int x = cell.x - flood->start.x + REACH;
    const int y = cell.y - flood->start.y + REACH;
    if (x >= 0 && y >= 0 && x < SIDE && y < SIDE && !flood->is_wet[y][x]) {
        flood->is_wet[y][x] = true;
        flood->queue[flood->count++] = cell;
    }
}

static void spread(Flood *flood, const Escape *escape, Cell cell, float nearest) {
    static const Cell SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int side = 0; side < 4; side++) {
        const Cell next = cell_moved(cell, SIDES[side].x, SIDES[side].y);
        if (!map_stops_feet(escape->map, next) &&
            vec_distance(cell_centre(next), escape->danger) >= nearest) {
            flood_into(flood, next);
        }
    }
}

bool escape_find(const Escape *escape, Vec2 *place) {
    const float distance_now = vec_distance(escape->from, escape->danger);
    Flood flood = {.start = cell_at(escape->from)};
    flood_into(&flood, flood.start);
    float best = 0;
    for (int i = 0; i < flood.count; i++) {
        const Cell cell = flood.queue[i];
        const float distance = vec_distance(cell_centre(cell), escape->danger);
        const float appeal = escape->appeal ? escape->appeal(escape->context, cell) : 0;
        const float worth =
            distance + appeal - STEP_PRICE * vec_distance(cell_centre(cell), escape->from);
        if (distance >= distance_now + LEAST_GAIN && worth > best) {
            best = worth;
            *place = cell_centre(cell);
        }
        spread(&flood, escape, cell, DARING * distance_now);
    }
    return best > 0;
}
