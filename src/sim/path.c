// This is the search called A*. Every cell that it has found waits in a queue with a guess: what
// it cost to get there, plus what the rest would cost if there were no walls. The search always
// looks at the cell with the lowest guess next. As no guess is ever too high, the first way that
// gets to the goal is a shortest one.
#include "sim/path.h"

#include "base/memory.h"
#include "sim/nearest.h"

#include <limits.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

// Whole numbers add up the same on every computer, and 41 / 29 is the root of 2 to 0.03 %.
enum { STRAIGHT = 29, DIAGONAL = 41, NO_WAY_YET = INT32_MAX };

enum { STEP_COUNT = 8 };
static const struct {
    int x, y, cost;
} STEPS[STEP_COUNT] = {
    {1, 0, STRAIGHT}, {0, 1, STRAIGHT},  {-1, 0, STRAIGHT},  {0, -1, STRAIGHT},
    {1, 1, DIAGONAL}, {-1, 1, DIAGONAL}, {-1, -1, DIAGONAL}, {1, -1, DIAGONAL},
};

// What the search knows about one cell.
typedef struct {
    int32_t cost;      // of the best way here so far
    uint8_t last_step; // of that way
    uint8_t exits;     // one bit for each of the STEPS that is allowed from here
    bool looked_at;
} Note;

// The queue needs no sorting: it has one pile of tickets for each guess. One step raises a guess by
// two diagonals at most, so a few piles are enough, used round and round like the hours of a clock.
// Tolls make steps dearer, so they take more piles.
enum { PLAIN_PILES = 128, TOLL_PILES = 1024, NO_TICKET = 0 };
_Static_assert(PLAIN_PILES > 2 * DIAGONAL && TOLL_PILES > (2 + MOST_TOLL) * DIAGONAL,
               "different guesses must not share a pile");

typedef struct {
    int16_t x, y;
    int32_t below; // the next ticket in its pile
} Ticket;

// One for the start, and at most one for each pair of neighbours.
enum { MOST_TICKETS = 1 + MAP_MOST_CELLS * STEP_COUNT / 2 };

struct PathFinder {
    uint64_t stamp; // of the map that `regions` and the exits belong to
    int width, height;
    Cell start, goal, newest;
    bool searching;
    int looked_at;
    unsigned lowest_guess;
    int32_t ticket_count;
    unsigned last_pile; // of those in use; as their number is a power of 2, it serves as a mask
    Tolls tolls;
    int32_t piles[TOLL_PILES];        // the top ticket of each
    Ticket tickets[1 + MOST_TICKETS]; // numbered from 1
    Note notes[MAP_MOST_CELLS];
    Cell way[MAP_MOST_CELLS];
    Regions regions;
};

PathFinder *path_finder_new(void) {
    // The large arrays are filled in for each map and search, and only as far as those need them.
    PathFinder *finder = memory_unset(sizeof *finder);
    memset(finder, 0, offsetof(PathFinder, tickets));
    return finder;
}

void path_finder_free(PathFinder *finder) {
    free(finder);
}

static int index_of(const PathFinder *finder, Cell cell) {
    return cell.y * finder->width + cell.x;
}

static Cell ticket_cell(Ticket ticket) {
    return (Cell){ticket.x, ticket.y};
}

// With no walls, the best way goes diagonally as far as it can and straight for the rest.
static int cost_without_walls(Cell from, Cell to) {
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    return DIAGONAL * min_int(across, down) + STRAIGHT * abs(across - down);
}

static inline void queue_add(PathFinder *finder, Cell cell, int cost) {
    const unsigned guess = (unsigned)(cost + cost_without_walls(cell, finder->goal));
    int32_t *top = &finder->piles[guess & finder->last_pile];
    const int32_t number = ++finder->ticket_count;
    finder->tickets[number] = (Ticket){(int16_t)cell.x, (int16_t)cell.y, *top};
    *top = number;
}

// The queue never runs empty, because the goal is always one that can be reached.
static Cell queue_take(PathFinder *finder) {
    while (finder->piles[finder->lowest_guess & finder->last_pile] == NO_TICKET) {
        finder->lowest_guess++;
    }
    int32_t *top = &finder->piles[finder->lowest_guess & finder->last_pile];
    const Ticket ticket = finder->tickets[*top];
    *top = ticket.below;
    return ticket_cell(ticket);
}

static int toll_of(const PathFinder *finder, Cell cell, int length) {
    const float toll = finder->tolls.of(finder->tolls.context, cell);
    return round_int(clamp_float(toll, 0, MOST_TOLL) * (float)length);
}

// Every neighbour to which the way through `cell` is the best so far goes into the queue.
__attribute__((always_inline)) static inline void try_neighbours(PathFinder *finder, Cell cell,
                                                                 bool has_tolls) {
    Note *middle = &finder->notes[index_of(finder, cell)];
    const Note here = *middle;
    const int width = finder->width;
#pragma GCC unroll 8
    for (int step = 0; step < STEP_COUNT; step++) {
        if (here.exits & 1U << step) {
            const Cell neighbour = cell_moved(cell, STEPS[step].x, STEPS[step].y);
            Note *note = &middle[STEPS[step].y * width + STEPS[step].x];
            int cost = here.cost + STEPS[step].cost;
            if (has_tolls && cost < note->cost) {
                cost += toll_of(finder, neighbour, STEPS[step].cost);
            }
            if (cost < note->cost) {
                note->cost = cost;
                note->last_step = (uint8_t)step;
                queue_add(finder, neighbour, cost);
            }
        }
    }
}

bool path_advance(PathFinder *finder, int most) {
    while (finder->searching && most > 0) {
        const Cell cell = queue_take(finder);
        Note *note = &finder->notes[index_of(finder, cell)];
        if (note->looked_at) {
            continue; // an old ticket, from before a better way to this cell was found
        }
        note->looked_at = true;
        finder->newest = cell;
        finder->looked_at++;
        most--;
        if (same_cell(cell, finder->goal)) {
            finder->searching = false;
        } else if (finder->tolls.of == NULL) {
            try_neighbours(finder, cell, false); // the compiler makes a copy that is free of tolls
        } else {
            try_neighbours(finder, cell, true);
        }
    }
    return !finder->searching;
}

// Only the cells that got a ticket have notes to rub out.
static void forget_search(PathFinder *finder) {
    for (int number = 1; number <= finder->ticket_count; number++) {
        Note *note = &finder->notes[index_of(finder, ticket_cell(finder->tickets[number]))];
        note->cost = NO_WAY_YET;
        note->looked_at = false;
    }
    memset(finder->piles, NO_TICKET, sizeof finder->piles[0] * (finder->last_pile + 1));
    finder->ticket_count = 0;
    finder->looked_at = 0;
    finder->newest = finder->start;
    finder->searching = false;
}

static uint8_t exits_of(const Map *map, Cell cell) {
    unsigned exits = 0;
    for (int step = 0; step < STEP_COUNT; step++) {
        exits |= (unsigned)map_allows_step(map, cell, STEPS[step].x, STEPS[step].y) << step;
    }
    return (uint8_t)exits;
}

static void learn_map(PathFinder *finder, const Map *map) {
    forget_search(finder);
    finder->stamp = map->stamp;
    finder->width = map->width;
    finder->height = map->height;
    for (Cell cell = {0, 0}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            finder->notes[index_of(finder, cell)] =
                (Note){.cost = NO_WAY_YET, .exits = exits_of(map, cell)};
        }
    }
    regions_label(&finder->regions, map);
}

const Regions *path_regions(PathFinder *finder, const Map *map) {
    if (finder->stamp != map->stamp) {
        learn_map(finder, map);
    }
    return &finder->regions;
}

static Vec2 middle_of_cell(const Map *map, Cell cell, Vec2 point) {
    (void)map;
    (void)point;
    return cell_centre(cell);
}

// With `regions`, it must also be joined to `from`.
static Cell nearest_floor(const Map *map, const Regions *regions, Cell from, Cell to) {
    if (!map_stops_feet(map, to) && (regions == NULL || regions_join(regions, from, to))) {
        return to;
    }
    const Vec2 inside = box_nearest(map_box(map), cell_centre(from));
    return cell_at(
        nearest_spot(&(SpotSearch){map, cell_centre(to), inside, regions, middle_of_cell}));
}

static void begin(PathFinder *finder, const Map *map, Cell from, Cell to, Tolls tolls) {
    const Regions *regions = path_regions(finder, map);
    finder->start = nearest_floor(map, NULL, from, from);
    forget_search(finder);
    finder->tolls = tolls;
    finder->last_pile = (tolls.of == NULL ? PLAIN_PILES : TOLL_PILES) - 1;
    if (map_stops_feet(map, finder->start)) {
        return; // the map has no floor at all
    }
    finder->goal = nearest_floor(map, regions, finder->start, to);
    finder->lowest_guess = (unsigned)cost_without_walls(finder->start, finder->goal);
    finder->notes[index_of(finder, finder->start)].cost = 0;
    queue_add(finder, finder->start, 0);
    finder->searching = true;
}

void path_begin(PathFinder *finder, const Map *map, Cell from, Cell to) {
    begin(finder, map, from, to, (Tolls){0});
}

void path_find_with_tolls(PathFinder *finder, const Map *map, Cell from, Cell to, Tolls tolls) {
    begin(finder, map, from, to, tolls);
    path_advance(finder, INT_MAX);
}

void path_find(PathFinder *finder, const Map *map, Cell from, Cell to) {
    path_begin(finder, map, from, to);
    path_advance(finder, INT_MAX);
}

static Cell cell_before(const PathFinder *finder, Cell cell) {
    const int step = finder->notes[index_of(finder, cell)].last_step;
    return cell_moved(cell, -STEPS[step].x, -STEPS[step].y);
}

int path_steps(const PathFinder *finder, Cell cell) {
    int steps = 0;
    for (; !same_cell(cell, finder->start); cell = cell_before(finder, cell)) {
        steps++;
    }
    return steps;
}

// Follows each cell's last step backwards, so it fills `way` from the far end.
Path path_trace(PathFinder *finder) {
    int first = MAP_MOST_CELLS;
    Cell cell = finder->newest;
    while (!same_cell(cell, finder->start)) {
        finder->way[--first] = cell;
        cell = cell_before(finder, cell);
    }
    finder->way[--first] = cell;
    return (Path){&finder->way[first], MAP_MOST_CELLS - first};
}

static Note note_about(const PathFinder *finder, Cell cell) {
    const bool inside =
        cell.x >= 0 && cell.y >= 0 && cell.x < finder->width && cell.y < finder->height;
    return inside ? finder->notes[index_of(finder, cell)] : (Note){.cost = NO_WAY_YET};
}

PathMark path_mark(const PathFinder *finder, Cell cell) {
    const Note note = note_about(finder, cell);
    if (note.cost == NO_WAY_YET) {
        return PATH_UNSEEN;
    }
    return note.looked_at ? PATH_LOOKED_AT : PATH_WAITING;
}

float path_cost(const PathFinder *finder, Cell cell) {
    return (float)note_about(finder, cell).cost / STRAIGHT;
}

Cell path_newest(const PathFinder *finder) {
    return finder->newest;
}

int path_cells_looked_at(const PathFinder *finder) {
    return finder->looked_at;
}
