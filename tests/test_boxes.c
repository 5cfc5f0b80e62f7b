// Boxes, convex outlines and sliding, against brute force.
#include "base/convex.h"
#include "base/random.h"
#include "base/slide.h"
#include "support/check.h"

enum { SIDE = 4, GRID = 7, ROUNDS = 20000, WALLS = 6 };

// Every box with whole corners from 0 to SIDE - 1, also those with no width or height.
static int all_boxes(Box *boxes) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE * SIDE * SIDE; i++) {
        const int edges[] = {i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE % SIDE,
                             i / SIDE / SIDE / SIDE};
        if (edges[0] <= edges[2] && edges[1] <= edges[3]) {
            boxes[count++] =
                (Box){(float)edges[0], (float)edges[1], (float)edges[2], (float)edges[3]};
        }
    }
    return count;
}

static bool covers(Box box, Vec2 point, bool with_edges) {
    return with_edges
               ? box.x0 <= point.x && point.x <= box.x1 && box.y0 <= point.y && point.y <= box.y1
               : box.x0 < point.x && point.x < box.x1 && box.y0 < point.y && point.y < box.y1;
}

static bool share_a_point(Box a, Box b, bool with_edges) {
    for (int y = 0; y < 2 * SIDE; y++) {
        for (int x = 0; x < 2 * SIDE; x++) {
            const Vec2 point = vec((float)x / 2, (float)y / 2);
            if (covers(a, point, with_edges) && covers(b, point, with_edges)) {
                return true;
            }
        }
    }
    return false;
}

static Convex outline_of(Box box) {
    return (Convex){{{box.x0, box.y0}, {box.x1, box.y0}, {box.x1, box.y1}, {box.x0, box.y1}}, 4};
}

static bool has_area(Box box) {
    return box_width(box) * box_height(box) > 0;
}

TEST(every_pair_of_small_boxes_overlaps_exactly_if_it_shares_a_point) {
    Box boxes[SIDE * SIDE * SIDE * SIDE];
    const int count = all_boxes(boxes);
    assert_int_equal(count, 100);
    for (int i = 0; i < count * count; i++) {
        const Box a = boxes[i / count];
        const Box b = boxes[i % count];
        const Convex outlines[] = {outline_of(a), outline_of(b)};
        assert_int_equal(box_overlaps(a, b), share_a_point(a, b, true));
        assert_int_equal(convex_overlaps(&outlines[0], &outlines[1]), share_a_point(a, b, true));
        if (has_area(a) && has_area(b)) {
            assert_int_equal(box_overlaps_strictly(a, b), share_a_point(a, b, false));
        }
    }
}

// Exact, as all corners are small whole numbers.
static float turn_of(Vec2 from, Vec2 to, Vec2 point) {
    return vec_dot(vec_across(vec_sub(to, from)), vec_sub(point, from));
}

static Vec2 corner(const Convex *shape, int index) {
    return shape->corners[index % shape->count];
}

static bool has_dent(const Convex *shape) {
    int left = 0;
    int right = 0;
    for (int edge = 0; edge < shape->count; edge++) {
        for (int i = 0; i < shape->count; i++) {
            const float turn =
                turn_of(corner(shape, edge), corner(shape, edge + 1), corner(shape, i));
            left += turn < 0;
            right += turn > 0;
        }
    }
    return left > 0 && right > 0;
}

// Points and lines too, and either way round.
static Convex random_outline(Random *random) {
    Convex shape = {.count = 1 + random_below(random, 5)};
    do {
        for (int i = 0; i < shape.count; i++) {
            shape.corners[i].x = (float)random_below(random, GRID);
            shape.corners[i].y = (float)random_below(random, GRID);
        }
    } while (has_dent(&shape));
    return shape;
}

static bool lies_on(Vec2 from, Vec2 to, Vec2 point) {
    return turn_of(from, to, point) == 0 && vec_dot(vec_sub(point, from), vec_sub(point, to)) <= 0;
}

static bool edges_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return (turn_of(a, b, c) * turn_of(a, b, d) < 0 && turn_of(c, d, a) * turn_of(c, d, b) < 0) ||
           lies_on(a, b, c) || lies_on(a, b, d) || lies_on(c, d, a) || lies_on(c, d, b);
}

static bool borders_meet(const Convex *a, const Convex *b) {
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            if (edges_meet(corner(a, i), corner(a, i + 1), corner(b, j), corner(b, j + 1))) {
                return true;
            }
        }
    }
    return false;
}

// A ray from the point crosses the border once.
static bool surrounds(const Convex *shape, Vec2 point) {
    int crossings = 0;
    for (int i = 0; i < shape->count; i++) {
        const Vec2 from = corner(shape, i);
        const Vec2 to = corner(shape, i + 1);
        crossings += (from.y > point.y) != (to.y > point.y) &&
                     (turn_of(from, to, point) > 0) == (to.y > from.y);
    }
    return crossings % 2 == 1;
}

TEST(outlines_overlap_exactly_if_borders_meet_or_one_is_inside) {
    Random random = random_seeded(1, 0);
    int inside = 0;
    int touching = 0;
    int fooled_boxes = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const Convex a = random_outline(&random);
        const Convex b = random_outline(&random);
        const bool do_meet = borders_meet(&a, &b);
        const bool overlaps = do_meet || surrounds(&a, b.corners[0]) || surrounds(&b, a.corners[0]);
        const Lane lane = convex_widest_lane(&a, &b);
        assert_int_equal(convex_overlaps(&a, &b), overlaps);
        assert_int_equal(convex_overlaps(&b, &a), overlaps);
        inside += overlaps && !do_meet;
        touching += lane.from == lane.to;
        fooled_boxes += !overlaps && box_overlaps(convex_bounds(&a), convex_bounds(&b));
    }
    assert_true(inside > 100 && touching > 100 && fooled_boxes > 100);
}

TEST(no_corner_of_a_turned_outline_is_in_the_lane) {
    Random random = random_seeded(2, 0);
    int lanes = 0;
    for (int round = 0; round < ROUNDS / 10; round++) {
        Convex shapes[2];
        for (int i = 0; i < 2; i++) {
            const Convex shape = random_outline(&random);
            shapes[i] =
                convex_placed(&shape, random_between(&random, 0, 360), vec(2 * (float)i, 0));
        }
        const Lane lane = convex_widest_lane(&shapes[0], &shapes[1]);
        const float middle = (lane.from + lane.to) / 2;
        const float side = vec_dot(shapes[0].corners[0], lane.axis) > middle ? 1 : -1;
        lanes += lane.to > lane.from;
        for (int i = 0; lane.to > lane.from && i < 2; i++) {
            for (int j = 0; j < shapes[i].count; j++) {
                const float out = (vec_dot(shapes[i].corners[j], lane.axis) - middle) * side;
                assert_between(i == 0 ? out : -out, (lane.to - lane.from) / 2 - 1e-4, 100);
            }
        }
    }
    assert_true(lanes > 100);
}

static Vec2 random_step(Random *random) {
    const float length =
        powf(10, random_between(random, -3, random_below(random, 50) == 0 ? 9 : 1.5f));
    return vec_scale(vec_from_degrees(random_between(random, 0, 360)), length);
}

TEST(nothing_leaves_a_pen_of_paper_thin_walls_at_any_speed) {
    Random random = random_seeded(3, 0);
    for (int round = 0; round < 100; round++) {
        const Box walls[WALLS] = {{0, 0, 10, 0},
                                  {0, 10, 10, 10},
                                  {0, 0, 0, 10},
                                  {10, 0, 10, 10},
                                  box_at(random_between(&random, 4, 9), 2, 0.01f, 5),
                                  box_at(3, random_between(&random, 4, 9), 3, 1)};
        const float width = random_between(&random, 0.01f, 2);
        const Box box = box_around(vec(0, 0), width, random_between(&random, 0.01f, 2));
        Vec2 at = vec(1.5f, 1.5f);
        for (int move = 0; move < 60; move++) {
            at = slide_among(box, walls, WALLS, at, random_step(&random));
            assert_true(covers((Box){0, 0, 10, 10}, at, false));
            for (int i = 0; i < WALLS; i++) {
                assert_false(box_overlaps_strictly(box_moved(box, at), walls[i]));
            }
        }
    }
}

TEST(a_box_slides_along_a_wall_and_past_its_seams) {
    const Box walls[] = {{0, 2, 3, 3}, {3, 2, 6, 3}, {6, 2, 9, 3}};
    const Box box = {-0.5f, -1, 0.5f, 0};
    const Vec2 end = slide_among(box, walls, COUNT_OF(walls), vec(1, 1), vec(7, 7));
    assert_near(end.x, 8, 0.001);
    assert_between(end.y, 1.999, 2);
    assert_near(slide_among(box, walls, COUNT_OF(walls), end, vec(0, -1)).y, 1, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_small_boxes_overlaps_exactly_if_it_shares_a_point),
        cmocka_unit_test(outlines_overlap_exactly_if_borders_meet_or_one_is_inside),
        cmocka_unit_test(no_corner_of_a_turned_outline_is_in_the_lane),
        cmocka_unit_test(nothing_leaves_a_pen_of_paper_thin_walls_at_any_speed),
        cmocka_unit_test(a_box_slides_along_a_wall_and_past_its_seams),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
