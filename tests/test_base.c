#include "support/check.h"

#include "base/box.h"
#include "base/colour.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/problem.h"
#include "base/random.h"

#include <stdalign.h>
#include <stdlib.h>

static const double RADIANS_PER_DEGREE = 0.017453292519943295;

TEST(sines_and_cosines_match_libm) {
    for (int eighth = -720 * 8; eighth <= 720 * 8; eighth++) {
        const float degrees = (float)eighth / 8;
        const double radians = degrees * RADIANS_PER_DEGREE;
        assert_near(vec_from_degrees(degrees).x, cos(radians), 1e-6);
        assert_near(vec_from_degrees(degrees).y, sin(radians), 1e-6);
        assert_near(wave(degrees / 360), sin(radians), 1e-5);
    }
}

TEST(directions_match_libm) {
    Random random = random_seeded(1, 0);
    for (int i = 0; i < 20000; i++) {
        const float x = random_between(&random, -100, 100);
        const float y = random_between(&random, -100, 100);
        const double wanted = atan2((double)y, (double)x) / RADIANS_PER_DEGREE;
        assert_near(remainder(vec_degrees(vec(x, y)) - wanted, 360), 0, 1e-4);
    }
    assert_near(vec_degrees(vec(0, 0)), 0, 0);
    assert_near(vec_degrees(vec(0, 2)), 90, 0);
    assert_near(vec_degrees(vec(-2, 0)), 180, 0);
}

TEST(angles_wrap_and_turn_the_shorter_way) {
    assert_near(degrees_wrap(-90), 270, 0);
    assert_near(degrees_wrap(720), 0, 0);
    assert_near(degrees_wrap(-1e-9f), 0, 0);
    assert_near(degrees_turn(350, 10), 20, 0);
    assert_near(degrees_turn(10, 350), -20, 0);
    assert_near(vec_distance(vec_rotate(vec(2, 1), 90), vec(-1, 2)), 0, 1e-6);
    assert_near(vec_length(vec_unit(vec(0, 0))), 0, 0);
}

TEST(random_numbers_repeat_for_a_seed_and_differ_between_streams) {
    Random first = random_seeded(7, 0);
    Random again = random_seeded(7, 0);
    Random other_stream = random_seeded(7, 1);
    Random other_seed = random_seeded(8, 0);
    for (int i = 0; i < 100; i++) {
        const uint32_t bits = random_next(&first);
        assert_int_equal(random_next(&again), bits);
        assert_int_not_equal(random_next(&other_stream), bits);
        assert_int_not_equal(random_next(&other_seed), bits);
    }
}

TEST(random_numbers_are_even_and_in_range) {
    Random random = random_seeded(2, 0);
    int faces[6] = {0};
    double sum = 0;
    for (int i = 0; i < 60000; i++) {
        faces[random_below(&random, 6)]++;
        const float value = random_between(&random, -1, 3);
        assert_between(value, -1, 3);
        sum += value;
    }
    for (int face = 0; face < 6; face++) {
        assert_near(faces[face], 10000, 400);
    }
    assert_near(sum / 60000, 1, 0.02);
}

TEST(a_hash_notices_every_bit_the_length_and_the_order) {
    unsigned char bytes[21] = {0};
    const uint64_t plain = hash_bytes(0, bytes, sizeof bytes);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        bytes[bit / 8] = (unsigned char)(1 << bit % 8);
        assert_int_not_equal(hash_bytes(0, bytes, sizeof bytes), plain);
        bytes[bit / 8] = 0;
    }
    assert_int_not_equal(hash_bytes(0, bytes, sizeof bytes - 1), plain);
    assert_int_not_equal(hash_text(hash_text(0, "a"), "b"), hash_text(hash_text(0, "b"), "a"));
    assert_int_equal(hash_text(5, "spider"), hash_bytes(5, "spiders", 6));
}

TEST(arena_pieces_are_zeroed_aligned_and_apart) {
    Arena arena = {0};
    unsigned char *pieces[200];
    for (size_t i = 0; i < 200; i++) {
        pieces[i] = arena_zeroed(&arena, i * i + 1);
        assert_int_equal((uintptr_t)pieces[i] % alignof(max_align_t), 0);
        assert_int_equal(pieces[i][0] | pieces[i][i * i], 0);
        memset(pieces[i], (int)i + 1, i * i + 1);
    }
    for (size_t i = 0; i < 200; i++) {
        assert_int_equal(pieces[i][0], i + 1);
        assert_int_equal(pieces[i][i * i], i + 1);
    }
    arena_free(&arena);
    assert_string_equal(arena_copy(&arena, "spider", 3), "spi");
    arena_free(&arena);
}

TEST(a_growing_list_keeps_its_items) {
    int *items = NULL;
    int capacity = 0;
    for (int i = 0; i < 1000; i++) {
        items = memory_reserve(items, &capacity, i + 1, sizeof *items);
        items[i] = i;
        assert_int_equal(items[i / 2], i / 2);
    }
    free(items);
}

TEST(names_are_found_in_any_table_and_letter_case) {
    static const struct {
        const char *name;
        double legs;
    } ANIMALS[] = {{"spider", 8}, {"bär", 4}};
    assert_int_equal(names_find(NAMES_OF(ANIMALS), "Spider"), 0);
    assert_int_equal(names_find(NAMES_OF(ANIMALS), "BÄR"), 1);
    assert_int_equal(names_find(NAMES_OF(ANIMALS), "spide"), -1);
    assert_int_equal(names_find(NAMES_OF(ANIMALS), "spiders"), -1);
    assert_int_equal(names_find(NAMES_OF(ANIMALS), ""), -1);
}

TEST(the_nearest_name_is_a_likely_slip) {
    const Names names = NAMES("at", "t", "seed", "chase_speed", "walk_speed");
    assert_string_equal(names_nearest(names, "chase_sped"), "chase_speed");
    assert_string_equal(names_nearest(names, "Walk Speed"), "walk_speed");
    assert_string_equal(names_nearest(names, "sede"), "seed");
    assert_null(names_nearest(names, "x"));
    assert_null(names_nearest(names, "banana"));
    assert_null(names_nearest(names, "chase_speed_chase_speed_chase_speed_chase_speed_chase"));
}

TEST(boxes_are_cut_and_divided_with_gaps) {
    Box box = box_at(0, 0, 100, 50);
    assert_near(box_cut_top(&box, 10, 2).y1, 10, 0);
    assert_near(box_cut_bottom(&box, 10, 2).y0, 40, 0);
    assert_near(box_cut_left(&box, 20, 5).x1, 20, 0);
    assert_near(box_cut_right(&box, 20, 5).x0, 80, 0);
    assert_memory_equal(&box, &((Box){25, 12, 75, 38}), sizeof box);
    const Box last = box_grid_part(box, 2, 2, 2, 3);
    assert_memory_equal(&last, &((Box){51, 26, 75, 38}), sizeof last);
}

TEST(colours_mix_and_fade) {
    assert_int_equal(colour_mix(OPAQUE(0x000000), OPAQUE(0x2040fe), 0.5f), OPAQUE(0x10207f));
    assert_int_equal(colour_faded(OPAQUE(0x123456), 0.5f), 0x80123456);
    assert_int_equal(floor_int(-0.5f), -1);
}

TEST(files_are_found_by_name) {
    const File files[] = {{.name = "de.po"}, {.name = "fr.po"}};
    const FileSet set = {files, COUNT_OF(files)};
    assert_ptr_equal(file_find(&set, "fr.po"), &files[1]);
    assert_null(file_find(&set, "pl.po"));
}

TEST(a_problem_names_the_file_and_any_line) {
    Problem problem;
    assert_false(problem_set(&problem, "a.yaml", 3, "{legs} legs", WITH(NUMBER("legs", 9))));
    assert_string_equal(problem.text, "a.yaml:3: 9 legs");
    problem_set(&problem, "a.yaml", 0, "gone", NULL);
    assert_string_equal(problem.text, "a.yaml: gone");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_and_cosines_match_libm),
        cmocka_unit_test(directions_match_libm),
        cmocka_unit_test(angles_wrap_and_turn_the_shorter_way),
        cmocka_unit_test(random_numbers_repeat_for_a_seed_and_differ_between_streams),
        cmocka_unit_test(random_numbers_are_even_and_in_range),
        cmocka_unit_test(a_hash_notices_every_bit_the_length_and_the_order),
        cmocka_unit_test(arena_pieces_are_zeroed_aligned_and_apart),
        cmocka_unit_test(a_growing_list_keeps_its_items),
        cmocka_unit_test(names_are_found_in_any_table_and_letter_case),
        cmocka_unit_test(the_nearest_name_is_a_likely_slip),
        cmocka_unit_test(boxes_are_cut_and_divided_with_gaps),
        cmocka_unit_test(colours_mix_and_fade),
        cmocka_unit_test(files_are_found_by_name),
        cmocka_unit_test(a_problem_names_the_file_and_any_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
