// The painter's shapes and text: smooth edges, true areas and clipping.
#include "support/painting.h"

#include "base/random.h"

#include <stdio.h>

static float rounded_area(Box box, float radius) {
    return box_width(box) * box_height(box) - (4 - PI) * radius * radius;
}

TEST(boxes_and_frames_cover_their_true_area) {
    Random random = random_seeded(1, 0);
    for (int i = 0; i < 40; i++) {
        const Box box = box_at(random_between(&random, 1, 60), random_between(&random, 1, 40),
                               random_between(&random, 30, 160), random_between(&random, 30, 120));
        const float radius = i % 4 == 0 ? 0 : random_between(&random, 0, 15);
        const float line = random_between(&random, 0.5f, 12);
        const float hole = rounded_area(box_inset(box, line, line), max_float(radius - line, 0));
        draw_box(drawing, box, radius, WHITE);
        assert_near(shown_ink().area, rounded_area(box, radius), 1.5);
        draw_frame(drawing, box, radius, line, WHITE);
        assert_near(shown_ink().area, rounded_area(box, radius) - hole, 2);
    }
}

TEST(round_shapes_cover_their_true_area) {
    const Vec2 centre = vec(100.3f, 80.6f);
    draw_disc(drawing, centre, 50, WHITE);
    assert_area(PI * 50 * 50, 0.001f);
    draw_disc(drawing, centre, 3, WHITE);
    assert_area(PI * 3 * 3, 0.02f);
    draw_ring(drawing, centre, 60, 2, WHITE);
    assert_area(2 * PI * 60 * 2, 0.005f);
    draw_pie(drawing, centre, 60, 30, 270, WHITE);
    assert_area(PI * 60 * 60 * 0.75f, 0.003f);
    draw_arc(drawing, centre, 60, 0, 180, (Stroke){.colour = WHITE, .width = 4});
    const Ink arc = shown_ink();
    assert_near(arc.area, PI * 60 * 4 + PI * 2 * 2, 5);
    assert_true(arc.centre.y > centre.y + 30); // clockwise from the right is the lower half
}

TEST(polygons_cover_their_true_area_either_way_round) {
    Random random = random_seeded(2, 0);
    for (int round = 0; round < 20; round++) {
        Vec2 star[24];
        float area = 0;
        for (int i = 0; i < COUNT_OF(star); i++) {
            const Vec2 direction = vec_from_degrees((float)i * (round % 2 == 0 ? 15.0f : -15.0f));
            star[i] = vec_along(vec(110, 85), direction, random_between(&random, 5, 80));
        }
        for (int i = 0; i < COUNT_OF(star); i++) {
            area += vec_dot(vec_across(star[i]), star[(i + 1) % COUNT_OF(star)]) / 2;
        }
        draw_polygon(drawing, star, COUNT_OF(star), WHITE);
        assert_area(fabsf(area), 0.002f);
        draw_hatched(drawing, star, COUNT_OF(star), 6, WHITE);
        assert_area(fabsf(area) / 3, 0.08f);
    }
}

TEST(lines_dashes_and_dots_cover_their_true_area) {
    const Vec2 from = vec(20.2f, 20.7f), to = vec(180.2f, 140.7f); // 200 apart
    const float ends = PI * 2 * 2;
    draw_line(drawing, from, to, (Stroke){.colour = WHITE, .width = 4});
    assert_area(200 * 4 + ends, 0.01f);
    draw_line(drawing, from, to, (Stroke){.colour = WHITE, .width = 4, .dash = 12, .gap = 9});
    assert_area(9 * 12 * 4 + 11 * 4 + 10 * ends, 0.02f);
    draw_line(drawing, from, to, (Stroke){.colour = WHITE, .width = 4, .gap = 19});
    assert_area(11 * ends, 0.03f);
}

TEST(dashes_carry_on_round_corners) {
    Vec2 points[101];
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec(10 + 2 * (float)i, 50);
    }
    const Stroke dashed = {.colour = WHITE, .width = 3, .dash = 7, .gap = 6};
    draw_line(drawing, points[0], points[100], dashed);
    const float in_one_leg = shown_ink().area;
    draw_polyline(drawing, points, COUNT_OF(points), dashed);
    assert_area(in_one_leg, 0.002f);
}

TEST(a_translucent_line_is_no_darker_at_its_joins) {
    const Vec2 corners[] = {{20, 20}, {120, 20}, {120, 120}};
    draw_polyline(drawing, corners, 3, (Stroke){.colour = 0x80ffffff, .width = 8, .closed = true});
    show();
    assert_int_equal(screen_pixel(screen, 60, 20), OPAQUE(0x808080));
    assert_int_equal(screen_pixel(screen, 120, 20), OPAQUE(0x808080));
    assert_int_equal(screen_pixel(screen, 70, 70), OPAQUE(0x808080));
}

TEST(an_arrow_ends_in_a_head_at_its_last_point) {
    draw_arrow(drawing, (Vec2[]){{20, 80}, {198, 80}, {200, 80}}, 3,
               (Stroke){.colour = WHITE, .width = 4});
    const Ink arrow = shown_ink();
    assert_near(arrow.box.x1, 200, 0);
    assert_between(box_height(arrow.box), 14, 20);
    assert_true(arrow.centre.x > 115);
}

static void draw_marker(int kind, Vec2 at) {
    const Vec2 diamond[] = {{at.x - 9, at.y}, {at.x, at.y - 9}, {at.x + 9, at.y}, {at.x, at.y + 9}};
    if (kind == 0) {
        draw_disc(drawing, at, 9, WHITE);
    } else if (kind == 1) {
        draw_polygon(drawing, diamond, 4, WHITE);
    } else if (kind == 2) {
        draw_polyline(drawing, diamond, 4, (Stroke){.colour = WHITE, .width = 3, .closed = true});
    } else {
        draw_picture(drawing, (Picture){"dot", at, {60, 30}, {0.75f, 0.5f}, .degrees = 33});
    }
}

TEST(shapes_move_by_less_than_a_pixel) {
    for (int kind = 0; kind < 4; kind++) {
        for (int step = 0; step < 5; step++) {
            const Vec2 at = vec(60 + 0.2f * (float)step, 64 - 0.15f * (float)step);
            draw_marker(kind, at);
            assert_near(vec_distance(shown_ink().centre, at), 0, 0.08);
        }
    }
}

TEST(clips_narrow_and_widen_again) {
    const Box all = {-50, -50, 500, 500};
    const Box old_clip = draw_clip(drawing, (Box){10, 20, 110, 120});
    draw_clip(drawing, (Box){60, 0, 300, 70});
    draw_box(drawing, all, 9, WHITE);
    draw_pie(drawing, vec(60, 60), 200, 0, 360, WHITE);
    draw_line(drawing, vec(0, 0), vec(200, 100), (Stroke){.colour = WHITE, .width = 30});
    draw_text(drawing, vec(0, 90), 200, "WWWW", 4, (Font){80, true}, WHITE);
    draw_icon(drawing, "flag", all, WHITE);
    draw_unclip(drawing, old_clip);
    draw_box(drawing, box_at(200, 150, 5, 4), 0, WHITE);
    assert_near(shown_ink().area, 50 * 50 + 5 * 4, 0);
}

static float width_of(const char *text, Font font) {
    const TextMeasure measure = screen_measure(screen);
    return measure.width(measure.fonts, font, text, (int)strlen(text));
}

TEST(text_stands_on_its_baseline_and_is_as_wide_as_measured) {
    const Font font = {40, false};
    const float width = width_of("HÄH", font);
    draw_text(drawing, vec(30, 100), width, "HÄH and no more", 4, font, WHITE);
    const Ink ink = shown_ink();
    assert_near(ink.box.y1, 100, 1);
    assert_between(ink.box.x0, 30, 35);
    assert_between(ink.box.x1, 25 + width, 30 + width);
    draw_text(drawing, vec(30, 100), width, "HÄH", 4, (Font){40, true}, WHITE);
    assert_true(shown_ink().area > 1.2f * ink.area);
    assert_between(width_of(" ", font), 6, 16);
    assert_near(width_of("", font), 0, 0);
}

TEST(widths_hold_after_many_sizes_and_words) {
    const float first = width_of("spider", (Font){20, false});
    for (int i = 0; i < 12000; i++) {
        char number[16];
        snprintf(number, sizeof number, "%d", i);
        assert_true(width_of(number, (Font){21 + i / 300, false}) > 0);
    }
    assert_near(width_of("spider", (Font){20, false}), first, 0);
    assert_near(width_of("spider", (Font){60, false}), 3 * first, 4);
}

TEST(shapes_with_no_size_or_place_leave_nothing) {
    const Vec2 points[] = {{10, 10}, {NAN, 50}, {90, 90}};
    const Stroke stroke = {.colour = WHITE, .width = 3};
    draw_box(drawing, (Box){10, 10, NAN, 50}, 0, WHITE);
    draw_box(drawing, (Box){50, 50, 10, 10}, 0, WHITE);
    draw_frame(drawing, (Box){10, 10, 50, 50}, 0, 0, WHITE);
    draw_disc(drawing, points[0], -5, WHITE);
    draw_polygon(drawing, points, 3, WHITE);
    draw_polyline(drawing, points, 3, stroke);
    draw_polyline(drawing, NULL, 0, stroke);
    draw_arc(drawing, points[2], 20, 0, 0, stroke);
    draw_pie(drawing, points[2], 20, 0, 0, WHITE);
    draw_text(drawing, points[2], 0, "", 0, (Font){20, false}, WHITE);
    draw_icon(drawing, "dot", (Box){50, 50, 10, 10}, 0);
    assert_near(shown_ink().area, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_SCREEN(boxes_and_frames_cover_their_true_area),
        ON_SCREEN(round_shapes_cover_their_true_area),
        ON_SCREEN(polygons_cover_their_true_area_either_way_round),
        ON_SCREEN(lines_dashes_and_dots_cover_their_true_area),
        ON_SCREEN(dashes_carry_on_round_corners),
        ON_SCREEN(a_translucent_line_is_no_darker_at_its_joins),
        ON_SCREEN(an_arrow_ends_in_a_head_at_its_last_point),
        ON_SCREEN(shapes_move_by_less_than_a_pixel),
        ON_SCREEN(clips_narrow_and_widen_again),
        ON_SCREEN(text_stands_on_its_baseline_and_is_as_wide_as_measured),
        ON_SCREEN(widths_hold_after_many_sizes_and_words),
        ON_SCREEN(shapes_with_no_size_or_place_leave_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
