// Times the game's path search against libtcod's A*, on Moving AI files or on generated maps.
#include "sim/path.h"
#include "../tests/support/maps.h"
#include "base/memory.h"

#include <libtcod/path.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 5, GENERATED_QUERIES = 200 };
static const double LEAST_SECONDS_PER_ROUND = 0.03;
static const double ROOT_OF_TWO = 1.4142135623730951;

typedef struct {
    Cell from, to;
    double length;
} Query;

typedef struct {
    Map map;
    Query *queries;
    int count, capacity;
    PathFinder *ours;
    TCOD_path_t theirs;
} Bench;

typedef struct {
    double ours_us, libtcod_us;
    int wrong;
} Result;

static void add_query(Bench *bench, Query query) {
    bench->queries =
        memory_reserve(bench->queries, &bench->capacity, bench->count + 1, sizeof query);
    bench->queries[bench->count++] = query;
}

// libtcod's own maps let a path cut corners. Through this callback it solves the same problem as
// we do.
static float libtcod_step_cost(int from_x, int from_y, int to_x, int to_y, void *user_data) {
    const Map *map = user_data;
    const uint8_t *from_row = &map->tiles[(ptrdiff_t)from_y * map->width];
    const uint8_t *to_row = &map->tiles[(ptrdiff_t)to_y * map->width];
    return (to_row[to_x] | to_row[from_x] | from_row[to_x]) == TILE_FLOOR ? 1 : 0;
}

static void search_ours(Bench *bench, const Query *query) {
    path_find(bench->ours, &bench->map, query->from, query->to);
    path_trace(bench->ours);
}

static void search_libtcod(Bench *bench, const Query *query) {
    TCOD_path_compute(bench->theirs, query->from.x, query->from.y, query->to.x, query->to.y);
}

static double step_length(Cell from, Cell to) {
    return from.x != to.x && from.y != to.y ? ROOT_OF_TWO : 1;
}

static bool ours_is_right(Bench *bench, const Query *query) {
    search_ours(bench, query);
    const Path path = path_trace(bench->ours);
    double length = 0;
    for (int i = 1; i < path.count; i++) {
        length += step_length(path.cells[i - 1], path.cells[i]);
    }
    return same_cell(path.cells[path.count - 1], query->to) &&
           fabs(length - query->length) <= query->length * 0.001;
}

static double libtcod_length(Bench *bench, const Query *query) {
    search_libtcod(bench, query);
    double length = 0;
    Cell at = query->from;
    for (Cell next; TCOD_path_walk(bench->theirs, &next.x, &next.y, false); at = next) {
        length += step_length(at, next);
    }
    return length;
}

// In processor time, so that other programs disturb it less.
static double mean_microseconds(Bench *bench, void (*search)(Bench *, const Query *)) {
    const clock_t start = clock();
    double seconds = 0;
    double searches = 0;
    while (seconds < LEAST_SECONDS_PER_ROUND) {
        for (int i = 0; i < bench->count; i++) {
            search(bench, &bench->queries[i]);
        }
        searches += bench->count;
        seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    return seconds / searches * 1e6;
}

// The two take turns, and each is given its best round.
static Result measure(Bench *bench) {
    Result result = {INFINITY, INFINITY, 0};
    for (int i = 0; i < bench->count; i++) {
        result.wrong += !ours_is_right(bench, &bench->queries[i]);
    }
    for (int round = 0; round < ROUNDS; round++) {
        result.ours_us = fmin(result.ours_us, mean_microseconds(bench, search_ours));
        result.libtcod_us = fmin(result.libtcod_us, mean_microseconds(bench, search_libtcod));
    }
    return result;
}

static TCOD_path_t libtcod_for(Map *map) {
    return TCOD_path_new_using_function(map->width, map->height, libtcod_step_cost, map,
                                        (float)ROOT_OF_TWO);
}

// Reads the next word as a number: NAN if there is none.
static double read_number(FILE *file) {
    char word[64] = "";
    char *end = word;
    const double number = fscanf(file, "%63s", word) == 1 ? strtod(word, &end) : NAN;
    return *end == '\0' ? number : NAN;
}

// Anything but a number from 0 to MAP_MOST_SIDE gives -1.
static int read_side(FILE *file) {
    const double number = read_number(file);
    return number >= 0 && number <= MAP_MOST_SIDE ? (int)number : -1;
}

static bool skip_words(FILE *file, int count) {
    while (count > 0 && fscanf(file, "%*s") != EOF) {
        count--;
    }
    return count == 0;
}

static bool read_map(Bench *bench, FILE *file) {
    const int height = skip_words(file, 3) ? read_side(file) : -1; // after "type octile height"
    const int width = skip_words(file, 1) ? read_side(file) : -1;
    if (width < 1 || height < 1 || !skip_words(file, 1)) {
        return false;
    }
    map_clear(&bench->map, width, height);
    for (int i = 0; i < width * height; i++) {
        char letter = 0;
        if (fscanf(file, " %c", &letter) != 1) {
            return false;
        }
        map_set(&bench->map, (Cell){i % width, i / width}, letter == '.' ? TILE_FLOOR : TILE_WALL);
    }
    return true;
}

static Cell read_cell(FILE *file) {
    const int x = read_side(file);
    return (Cell){x, read_side(file)};
}

static bool read_queries(Bench *bench, FILE *file) {
    skip_words(file, 2);          // "version 1"
    while (skip_words(file, 4)) { // bucket, map, width and height
        const Cell from = read_cell(file);
        const Cell to = read_cell(file);
        const double length = read_number(file);
        if (!map_holds(&bench->map, from) || !map_holds(&bench->map, to) || isnan(length)) {
            return false;
        }
        add_query(bench, (Query){from, to, length});
    }
    return bench->count > 0;
}

static bool load(Bench *bench, const char *path, bool (*read)(Bench *, FILE *), const char *kind) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        return false;
    }
    const bool good = read(bench, file);
    fclose(file);
    if (!good) {
        fprintf(stderr, "%s: not a Moving AI %s of up to %d cells a side\n", path, kind,
                MAP_MOST_SIDE);
    }
    return good;
}

static bool run_files(Bench *bench, const char *map_path, const char *scenario_path) {
    if (!load(bench, map_path, read_map, "map") ||
        !load(bench, scenario_path, read_queries, "scenario for this map")) {
        return false;
    }
    bench->theirs = libtcod_for(&bench->map);
    const Result result = measure(bench);
    TCOD_path_delete(bench->theirs);
    printf("{\"ours_us\":%.3f,\"libtcod_us\":%.3f,\"wrong\":%d}\n", result.ours_us,
           result.libtcod_us, result.wrong);
    return true;
}

// The right lengths are taken from libtcod. Only goals that can be reached are asked for.
static Result measure_generated(Bench *bench, Layout layout, int side) {
    Random random = random_seeded((uint32_t)side, layout);
    map_generate(&bench->map, &random, layout, side, side);
    bench->theirs = libtcod_for(&bench->map);
    bench->count = 0;
    while (bench->count < GENERATED_QUERIES) {
        Query query = {.from = random_floor_cell(&bench->map, &random)};
        query.to = random_floor_cell(&bench->map, &random);
        query.length = libtcod_length(bench, &query);
        if (query.length > 0) {
            add_query(bench, query);
        }
    }
    const Result result = measure(bench);
    TCOD_path_delete(bench->theirs);
    return result;
}

static bool run_generated(Bench *bench) {
    static const char *const NAMES[LAYOUT_COUNT] = {"open", "rooms", "maze", "scattered"};
    static const int SIDES[] = {32, 128};
    const int maps = LAYOUT_COUNT * COUNT_OF(SIDES);
    double product = 1;
    int wrong = 0;
    printf("%-10s %5s %9s %11s %7s %6s\n", "map", "side", "ours us", "libtcod us", "faster",
           "wrong");
    for (int i = 0; i < maps; i++) {
        const Layout layout = (Layout)(i % LAYOUT_COUNT);
        const int side = SIDES[i / LAYOUT_COUNT];
        const Result result = measure_generated(bench, layout, side);
        const double ratio = result.libtcod_us / result.ours_us;
        printf("%-10s %5d %9.2f %11.2f %6.1fx %6d\n", NAMES[layout], side, result.ours_us,
               result.libtcod_us, ratio, result.wrong);
        product *= ratio;
        wrong += result.wrong;
    }
    printf("%-38s %6.1fx\n", "geometric mean", pow(product, 1.0 / maps));
    return wrong == 0;
}

int main(int argc, char **argv) {
    if (argc != 1 && argc != 3) {
        fputs("usage: bench-path [MAP SCEN]\n", stderr);
        return 2;
    }
    static Bench bench;
    bench.ours = path_finder_new();
    const bool good = argc == 3 ? run_files(&bench, argv[1], argv[2]) : run_generated(&bench);
    path_finder_free(bench.ours);
    free(bench.queries);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
