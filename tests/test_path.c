#include "support/check.h"
#include "support/maps.h"

#include "sim/path.h"

#include <stdlib.h>

enum { SIDE = 24 };

static Map map;
static PathFinder *finder;

static Cell cell_number(int number) {
    return (Cell){number % map.width, number / map.width};
}

static int number_of(Cell cell) {
    return cell.y * map.width + cell.x;
}

static double cell_distance(Cell a, Cell b) {
    return hypot((double)a.x - b.x, (double)a.y - b.y);
}

// The rule is spelt out again here, so that the search is not checked against itself.
static bool is_legal_step(Cell a, Cell b) {
    return !same_cell(a, b) && abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1 &&
           map_tile(&map, b) == TILE_FLOOR && map_tile(&map, (Cell){a.x, b.y}) == TILE_FLOOR &&
           map_tile(&map, (Cell){b.x, a.y}) == TILE_FLOOR;
}

static void dijkstra(Cell from, double lengths[SIDE * SIDE]) {
    bool done[SIDE * SIDE] = {false};
    for (int i = 0; i < SIDE * SIDE; i++) {
        lengths[i] = i == number_of(from) ? 0 : INFINITY;
    }
    for (int best = number_of(from); best >= 0;) {
        done[best] = true;
        const Cell cell = cell_number(best);
        for (int i = 0; i < 9; i++) {
            const Cell next = cell_moved(cell, i % 3 - 1, i / 3 - 1);
            if (is_legal_step(cell, next)) {
                double *length = &lengths[number_of(next)];
                *length = fmin(*length, lengths[best] + cell_distance(cell, next));
            }
        }
        best = -1;
        for (int i = 0; i < map.width * map.height; i++) {
            if (!done[i] && isfinite(lengths[i]) && (best < 0 || lengths[i] < lengths[best])) {
                best = i;
            }
        }
    }
}

static double checked_length(Path path) {
    double length = 0;
    for (int i = 1; i < path.count; i++) {
        assert_true(is_legal_step(path.cells[i - 1], path.cells[i]));
        length += cell_distance(path.cells[i - 1], path.cells[i]);
    }
    return length;
}

static Cell end_of_search(Cell from, Cell to) {
    path_find(finder, &map, from, to);
    return path_newest(finder);
}

TEST(the_stamp_depends_only_on_the_tiles) {
    static Map other;
    MAP_FROM_ROWS(&map, "#..", ".~.");
    MAP_FROM_ROWS(&other, "~#.", ".~.");
    assert_true(map.stamp != other.stamp);
    map_set(&other, (Cell){1, 0}, TILE_FLOOR);
    map_set(&other, (Cell){0, 0}, TILE_WALL);
    map_set(&other, (Cell){3, 0}, TILE_WALL);
    assert_memory_equal(&map, &other, sizeof map);
    map_clear(&map, 2, 3);
    map_clear(&other, 3, 2);
    assert_true(map.stamp != other.stamp);
}

TEST(paths_are_shortest_and_end_at_the_nearest_cell_in_reach) {
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        map_generate_any(&map, &random, SIDE);
        const Cell from = random_floor_cell(&map, &random);
        double lengths[SIDE * SIDE];
        dijkstra(from, lengths);
        for (int query = 0; query < 20; query++) {
            const Cell to = cell_at(random_point(&map, &random, query % 4 == 0 ? 20 : 0));
            double nearest = INFINITY;
            for (int i = 0; i < map.width * map.height; i++) {
                if (isfinite(lengths[i])) {
                    nearest = fmin(nearest, cell_distance(cell_number(i), to));
                }
            }
            const Cell end = end_of_search(from, to);
            const Path path = path_trace(finder);
            const double shortest = lengths[number_of(end)];
            assert_true(same_cell(path.cells[0], from));
            assert_true(same_cell(path.cells[path.count - 1], end));
            assert_near(cell_distance(end, to), nearest, 1e-9);
            assert_near(checked_length(path), shortest, shortest * 0.001);
            assert_near(path_cost(finder, end), shortest, shortest * 0.001);
        }
    }
}

TEST(a_used_finder_stepping_does_what_a_new_one_does_in_one_go) {
    Random random = {2};
    for (int round = 0; round < 100; round++) {
        map_generate_any(&map, &random, SIDE);
        const Cell from = random_floor_cell(&map, &random);
        const Cell to = random_floor_cell(&map, &random);
        PathFinder *fresh = path_finder_new();
        path_find(fresh, &map, from, to);
        path_begin(finder, &map, to, from);
        path_advance(finder, 5);
        path_begin(finder, &map, from, to);
        int steps = 1;
        for (; !path_advance(finder, 1); steps++) {
            assert_int_equal(path_cells_looked_at(finder), steps);
            assert_int_equal(path_mark(finder, path_newest(finder)), PATH_LOOKED_AT);
        }
        assert_int_equal(path_cells_looked_at(fresh), steps);
        for (int i = 0; i < map.width * map.height; i++) {
            assert_int_equal(path_mark(finder, cell_number(i)), path_mark(fresh, cell_number(i)));
        }
        const Path path = path_trace(finder);
        assert_int_equal(path.count, path_trace(fresh).count);
        assert_memory_equal(path.cells, path_trace(fresh).cells, sizeof(Cell) * (size_t)path.count);
        path_finder_free(fresh);
    }
}

TEST(the_first_step_puts_the_neighbours_in_the_queue) {
    MAP_FROM_ROWS(&map, ".#...", ".....", ".....");
    path_begin(finder, &map, (Cell){1, 1}, (Cell){4, 1});
    assert_int_equal(path_mark(finder, (Cell){1, 1}), PATH_WAITING);
    assert_false(path_advance(finder, 1));
    assert_int_equal(path_mark(finder, (Cell){2, 2}), PATH_WAITING);
    assert_near(path_cost(finder, (Cell){2, 2}), 1.414, 0.001);
    assert_int_equal(path_mark(finder, (Cell){2, 0}), PATH_UNSEEN);
    assert_int_equal(path_mark(finder, (Cell){-1, 9}), PATH_UNSEEN);
    assert_int_equal(path_trace(finder).count, 1);
}

TEST(an_island_is_approached_from_the_near_side_without_a_flood) {
    map_clear(&map, MAP_MOST_SIDE, MAP_MOST_SIDE);
    for (int i = 0; i < 9; i++) {
        map_set(&map, (Cell){59 + i % 3, 59 + i / 3}, i == 4 ? TILE_FLOOR : TILE_WATER);
    }
    assert_true(same_cell(end_of_search((Cell){70, 60}, (Cell){60, 60}), (Cell){62, 60}));
    assert_true(same_cell(end_of_search((Cell){50, 60}, (Cell){60, 60}), (Cell){58, 60}));
    assert_int_equal(path_cells_looked_at(finder), 9);
}

TEST(a_start_off_the_floor_moves_to_the_nearest_floor) {
    MAP_FROM_ROWS(&map, "###...");
    assert_true(same_cell(end_of_search((Cell){0, 0}, (Cell){5, 0}), (Cell){5, 0}));
    assert_true(same_cell(path_trace(finder).cells[0], (Cell){3, 0}));
    const Cell end = end_of_search((Cell){INT32_MIN, 0}, (Cell){INT32_MAX, 0});
    assert_true(same_cell(end, (Cell){5, 0}));
    assert_int_equal(path_trace(finder).count, 3);
    MAP_FROM_ROWS(&map, "#~");
    assert_true(same_cell(end_of_search((Cell){0, 0}, (Cell){1, 0}), (Cell){0, 0}));
    assert_int_equal(path_trace(finder).count, 1);
}

TEST(the_longest_way_on_the_biggest_map_fits) {
    map_clear(&map, MAP_MOST_SIDE, MAP_MOST_SIDE);
    for (int y = 1; y < MAP_MOST_SIDE; y += 2) {
        for (int x = 0; x < MAP_MOST_SIDE - 1; x++) {
            map_set(&map, (Cell){x + (y % 4 == 3), y}, TILE_WALL);
        }
    }
    end_of_search((Cell){0, 0}, (Cell){0, MAP_MOST_SIDE - 1});
    assert_int_equal(path_trace(finder).count, MAP_MOST_SIDE / 2 * (MAP_MOST_SIDE + 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stamp_depends_only_on_the_tiles),
        cmocka_unit_test(paths_are_shortest_and_end_at_the_nearest_cell_in_reach),
        cmocka_unit_test(a_used_finder_stepping_does_what_a_new_one_does_in_one_go),
        cmocka_unit_test(the_first_step_puts_the_neighbours_in_the_queue),
        cmocka_unit_test(an_island_is_approached_from_the_near_side_without_a_flood),
        cmocka_unit_test(a_start_off_the_floor_moves_to_the_nearest_floor),
        cmocka_unit_test(the_longest_way_on_the_biggest_map_fits),
    };
    finder = path_finder_new();
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    path_finder_free(finder);
    return failed;
}
