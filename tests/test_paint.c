// The painter: smooth edges, clipping, text, pictures, and repainting only what changed.
#include "support/check.h"

#include "base/random.h"
#include "platform/cache.h"
#include "platform/screen.h"
#include "platform/sprites.h"

#include <stdio.h>

#define SVG(name, body)                                                                            \
    {                                                                                              \
        "sprites/" name ".svg", name, "<svg width='40' height='20'>" body "</svg>",                \
            sizeof("<svg width='40' height='20'>" body "</svg>") - 1                               \
    }

static const File SPRITES[] = {
    SVG("flag", "<rect width='20' height='20' fill='#ff0000'/>"
                "<rect x='20' width='20' height='20' fill='#0000ff'/>"),
    SVG("dot", "<circle cx='30' cy='10' r='8' fill='#ffffff'/>"),
    SVG("blank", ""),
    {"sprites/broken.svg", "broken", "no picture", 10},
};
static const FileSet FILES = {SPRITES, COUNT_OF(SPRITES)};

enum { WIDTH = 230, HEIGHT = 170 };
static const Colour BLACK = OPAQUE(0), WHITE = OPAQUE(0xffffff);
static const Colour RED = OPAQUE(0xff0000), BLUE = OPAQUE(0x0000ff);
static const float PI = 3.14159265f;

static Screen *screen;
static DrawList *list;

static Screen *open_screen(int width, int height) {
    Problem problem;
    Screen *opened = screen_open_memory(&FILES, width, height, &problem);
    assert_non_null(opened);
    return opened;
}

static int set_up(void **unused __attribute__((unused))) {
    screen = open_screen(WIDTH, HEIGHT);
    list = draw_list_new();
    draw_begin(list, screen_size(screen));
    return 0;
}

static int tear_down(void **unused __attribute__((unused))) {
    draw_list_free(list);
    screen_close(screen);
    return 0;
}

static void show(void) {
    screen_show(screen, list);
    draw_begin(list, screen_size(screen));
}

typedef struct {
    float area; // in pixels of full white
    Vec2 centre;
    Box box;
} Ink;

// Shows the list, which is white on black, and weighs what it left.
static Ink shown_ink(void) {
    show();
    double sum = 0, sum_x = 0, sum_y = 0;
    Box box = {WIDTH, HEIGHT, 0, 0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double green = (screen_pixel(screen, x, y) >> 8 & 0xff) / 255.0;
            sum += green;
            sum_x += green * (x + 0.5);
            sum_y += green * (y + 0.5);
            if (green > 0) {
                box = (Box){min_float(box.x0, (float)x), min_float(box.y0, (float)y),
                            max_float(box.x1, (float)x + 1), (float)y + 1};
            }
        }
    }
    return (Ink){(float)sum, vec((float)(sum_x / sum), (float)(sum_y / sum)), box};
}

static void assert_area(float wanted, float share_off) {
    assert_near(shown_ink().area, wanted, wanted * share_off);
}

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
        draw_box(list, box, radius, WHITE);
        assert_near(shown_ink().area, rounded_area(box, radius), 1.5);
        draw_frame(list, box, radius, line, WHITE);
        assert_near(shown_ink().area, rounded_area(box, radius) - hole, 2);
    }
}

TEST(round_shapes_cover_their_true_area) {
    const Vec2 centre = vec(100.3f, 80.6f);
    draw_disc(list, centre, 50, WHITE);
    assert_area(PI * 50 * 50, 0.001f);
    draw_disc(list, centre, 3, WHITE);
    assert_area(PI * 3 * 3, 0.02f);
    draw_ring(list, centre, 60, 2, WHITE);
    assert_area(2 * PI * 60 * 2, 0.005f);
    draw_pie(list, centre, 60, 30, 270, WHITE);
    assert_area(PI * 60 * 60 * 0.75f, 0.003f);
    draw_arc(list, centre, 60, 0, 180, (Stroke){.colour = WHITE, .width = 4});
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
        draw_polygon(list, star, COUNT_OF(star), WHITE);
        assert_area(fabsf(area), 0.002f);
        draw_hatched(list, star, COUNT_OF(star), 6, WHITE);
        assert_area(fabsf(area) / 3, 0.08f);
    }
}

TEST(lines_dashes_and_dots_cover_their_true_area) {
    const Vec2 from = vec(20.2f, 20.7f), to = vec(180.2f, 140.7f); // 200 apart
    const float ends = PI * 2 * 2;
    draw_line(list, from, to, (Stroke){.colour = WHITE, .width = 4});
    assert_area(200 * 4 + ends, 0.01f);
    draw_line(list, from, to, (Stroke){.colour = WHITE, .width = 4, .dash = 12, .gap = 9});
    assert_area(9 * 12 * 4 + 11 * 4 + 10 * ends, 0.02f);
    draw_line(list, from, to, (Stroke){.colour = WHITE, .width = 4, .gap = 19});
    assert_area(11 * ends, 0.03f);
}

TEST(dashes_carry_on_round_corners) {
    Vec2 points[101];
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec(10 + 2 * (float)i, 50);
    }
    const Stroke dashed = {.colour = WHITE, .width = 3, .dash = 7, .gap = 6};
    draw_line(list, points[0], points[100], dashed);
    const float in_one_leg = shown_ink().area;
    draw_polyline(list, points, COUNT_OF(points), dashed);
    assert_area(in_one_leg, 0.002f);
}

TEST(a_translucent_line_is_no_darker_at_its_joins) {
    const Vec2 corners[] = {{20, 20}, {120, 20}, {120, 120}};
    draw_polyline(list, corners, 3, (Stroke){.colour = 0x80ffffff, .width = 8, .closed = true});
    show();
    assert_int_equal(screen_pixel(screen, 60, 20), OPAQUE(0x808080));
    assert_int_equal(screen_pixel(screen, 120, 20), OPAQUE(0x808080));
    assert_int_equal(screen_pixel(screen, 70, 70), OPAQUE(0x808080));
}

TEST(an_arrow_ends_in_a_head_at_its_last_point) {
    draw_arrow(list, (Vec2[]){{20, 80}, {198, 80}, {200, 80}}, 3,
               (Stroke){.colour = WHITE, .width = 4});
    const Ink arrow = shown_ink();
    assert_near(arrow.box.x1, 200, 0);
    assert_between(box_height(arrow.box), 14, 20);
    assert_true(arrow.centre.x > 115);
}

static void draw_marker(int kind, Vec2 at) {
    const Vec2 diamond[] = {{at.x - 9, at.y}, {at.x, at.y - 9}, {at.x + 9, at.y}, {at.x, at.y + 9}};
    if (kind == 0) {
        draw_disc(list, at, 9, WHITE);
    } else if (kind == 1) {
        draw_polygon(list, diamond, 4, WHITE);
    } else if (kind == 2) {
        draw_polyline(list, diamond, 4, (Stroke){.colour = WHITE, .width = 3, .closed = true});
    } else {
        draw_picture(list, (Picture){"dot", at, {60, 30}, {0.75f, 0.5f}, .degrees = 33});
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
    const Box old_clip = draw_clip(list, (Box){10, 20, 110, 120});
    draw_clip(list, (Box){60, 0, 300, 70});
    draw_box(list, all, 9, WHITE);
    draw_pie(list, vec(60, 60), 200, 0, 360, WHITE);
    draw_line(list, vec(0, 0), vec(200, 100), (Stroke){.colour = WHITE, .width = 30});
    draw_text(list, vec(0, 90), 200, "WWWW", 4, (Font){80, true}, WHITE);
    draw_icon(list, "flag", all, WHITE);
    draw_unclip(list, old_clip);
    draw_box(list, box_at(200, 150, 5, 4), 0, WHITE);
    assert_near(shown_ink().area, 50 * 50 + 5 * 4, 0);
}

static float width_of(const char *text, Font font) {
    const TextMeasure measure = screen_measure(screen);
    return measure.width(measure.fonts, font, text, (int)strlen(text));
}

TEST(text_stands_on_its_baseline_and_is_as_wide_as_measured) {
    const Font font = {40, false};
    const float width = width_of("HÄH", font);
    draw_text(list, vec(30, 100), width, "HÄH and no more", 4, font, WHITE);
    const Ink ink = shown_ink();
    assert_near(ink.box.y1, 100, 1);
    assert_between(ink.box.x0, 30, 35);
    assert_between(ink.box.x1, 25 + width, 30 + width);
    draw_text(list, vec(30, 100), width, "HÄH", 4, (Font){40, true}, WHITE);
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

static void assert_flag(Picture flag, Vec2 red, Vec2 blue) {
    draw_picture(list, flag);
    show();
    assert_int_equal(screen_pixel(screen, (int)red.x, (int)red.y), RED);
    assert_int_equal(screen_pixel(screen, (int)blue.x, (int)blue.y), BLUE);
}

TEST(pictures_turn_mirror_and_stretch_about_their_pivot) {
    const Vec2 at = {100, 80};
    assert_flag((Picture){"flag", at, .size = {80, 40}}, vec(102, 82), vec(177, 117));
    assert_flag((Picture){"flag", at, .size = {-80, 40}}, vec(97, 82), vec(22, 117));
    assert_flag((Picture){"flag", at, {80, 40}, .degrees = 90}, vec(97, 82), vec(62, 157));
    assert_flag((Picture){"flag", at, {20, 100}, .pivot = {0.5f, 0.5f}}, vec(92, 34),
                vec(107, 125));
    draw_picture(list, (Picture){"dot", at, {120, 20}, {0.75f, 0.5f}, .degrees = 200});
    assert_area(PI * 24 * 8, 0.02f);
}

TEST(pictures_fade_and_take_a_wash) {
    draw_picture(list, (Picture){"flag", .size = {40, 20}, .fade = 0.5f});
    draw_picture(list, (Picture){"flag", {50, 0}, {40, 20}, .wash = 0x8000ff00});
    draw_icon(list, "dot", box_at(100, 0, 40, 20), BLUE);
    show();
    assert_int_equal(screen_pixel(screen, 10, 10), OPAQUE(0x800000));
    assert_int_equal(screen_pixel(screen, 60, 10), OPAQUE(0x7f8000));
    assert_int_equal(screen_pixel(screen, 130, 10), BLUE);
    assert_int_equal(screen_pixel(screen, 123, 2), BLACK);
}

TEST(a_growing_picture_needs_few_rasters) {
    static Sprites sprites = {.files = &FILES};
    const struct Raster *last = NULL;
    int rasters = 0;
    for (int frame = 0; frame < 200; frame++) {
        const PictureOp picture = {.size = vec_scale(vec(40, 20), 1 + (float)frame / 100)};
        const struct Raster *raster = sprites_place(&sprites, "dot", &picture, NULL).raster;
        rasters += raster != last;
        last = raster;
    }
    assert_between(rasters, 2, 5);
    sprites_free(&sprites);
}

TEST(missing_and_broken_pictures_are_counted) {
    static const char *const NAMES[] = {"flag", "blank", "nowhere", "broken"};
    static const int MISSING[] = {0, 0, 1, 2};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        draw_icon(list, NAMES[i], box_at(0, 0, 40, 20), 0);
        show();
        assert_int_equal(screen_missing_pictures(screen), MISSING[i]);
    }
}

TEST(only_what_changed_is_repainted) {
    static const int REPAINTED[] = {WIDTH * HEIGHT, 0, 32 * 32};
    for (int frame = 0; frame < COUNT_OF(REPAINTED); frame++) {
        draw_box(list, box_at(0, 0, WIDTH, HEIGHT), 0, BLUE);
        draw_disc(list, vec(frame < 2 ? 45 : 46, 45), 6, WHITE);
        draw_text(list, vec(100, 100), 60, "still", 5, (Font){20, false}, WHITE);
        show();
        assert_int_equal(screen_repainted_pixels(screen), REPAINTED[frame]);
    }
}

TEST(an_outline_leaves_its_inside_alone) {
    const Vec2 corners[] = {{8, 8}, {216, 8}, {216, 152}, {8, 152}};
    show();
    draw_frame(list, (Box){8, 8, 216, 152}, 6, 2, WHITE);
    draw_polyline(list, corners, 4, (Stroke){WHITE, 2, 6, 6, true});
    show();
    assert_int_equal(screen_repainted_pixels(screen), (7 * 5 - 5 * 3) * 32 * 32);
}

// The numbers of a shape come from here, so that they can be ordinary or wild.
typedef float Chooser(Random *random, float low, float high);

static void draw_random_shape(Random random, Vec2 size, Chooser *choose) {
    static const char *const NAMES[] = {"flag", "dot"};
    static const char *const WORDS[] = {"Größe", "jig", "\xff\xc3", "\xc2\xad"};
    Vec2 at[6];
    for (int i = 0; i < COUNT_OF(at); i++) {
        at[i].x = choose(&random, -30, size.x + 30);
        at[i].y = choose(&random, -30, size.y + 30);
    }
    const float small = choose(&random, 0, 12), large = choose(&random, 0, 70);
    const float degrees = choose(&random, -400, 400), share = choose(&random, 0, 1);
    const uint32_t bits = random_next(&random);
    const Colour colour = bits % 2 == 0 ? OPAQUE(bits) : bits;
    const Box box = {at[0].x, at[0].y, at[0].x + at[1].x, at[0].y + at[1].y};
    const Stroke stroke = {colour, small, large, bits & 2 ? small : 0, (bits & 4) != 0};
    const Box old_clip = draw_clip(list, bits & 8 ? box_around(at[5], size.x, size.y)
                                                  : box_at(0, 0, size.x, size.y));
    const char *word = WORDS[bits >> 4 & 3];
    switch (random_below(&random, 9)) {
    case 0:
    case 1:
        draw_box(list, box, bits & 16 ? large : 0, colour);
        break;
    case 2:
        draw_frame(list, box, large, small, colour);
        break;
    case 3:
        draw_hatched(list, at, COUNT_OF(at), bits & 16 ? small : 0, colour);
        break;
    case 4:
        draw_polyline(list, at, 3, stroke);
        break;
    case 5:
        draw_arrow(list, at, 2, stroke);
        draw_ring(list, at[2], large, small, colour);
        break;
    case 6:
        draw_pie(list, at[0], large, degrees, 360 * share, colour);
        draw_arc(list, at[1], large, degrees, degrees, stroke);
        break;
    case 7:
        draw_text(list, at[0], large, word, (int)strlen(word), (Font){30, (bits & 2) != 0}, colour);
        break;
    default:
        draw_picture(list, (Picture){NAMES[bits >> 4 & 1], at[0], vec(degrees / 3, large),
                                     vec(share, share), degrees, share / 2, bits & 2 ? colour : 0});
    }
    draw_unclip(list, old_clip);
}

static void assert_like_a_full_repaint(void) {
    const Vec2 size = screen_size(screen);
    Screen *fresh = open_screen((int)size.x, (int)size.y);
    screen_show(fresh, list);
    show();
    for (int y = 0; y < (int)size.y; y++) {
        for (int x = 0; x < (int)size.x; x++) {
            if (screen_pixel(screen, x, y) != screen_pixel(fresh, x, y)) {
                fail_msg("the pixel at %d, %d differs from a full repaint", x, y);
            }
        }
    }
    screen_close(fresh);
}

// Each frame replaces one shape, or swaps two.
static void play_random_frames(uint32_t seed, int frames, Chooser *choose) {
    Random random = random_seeded(seed, 0);
    uint32_t shapes[14];
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        shapes[i] = random_next(&random);
    }
    for (int frame = 0; frame < frames; frame++) {
        uint32_t *one = &shapes[random_below(&random, COUNT_OF(shapes))];
        uint32_t *other = &shapes[random_below(&random, COUNT_OF(shapes))];
        const uint32_t moved = *one;
        *one = *other;
        *other = frame % 3 == 0 ? moved : random_next(&random);
        for (int i = 0; i < COUNT_OF(shapes); i++) {
            draw_random_shape((Random){shapes[i]}, screen_size(screen), choose);
        }
        assert_like_a_full_repaint();
    }
}

TEST(repainting_changes_equals_repainting_everything) {
    Problem problem;
    play_random_frames(3, 200, random_between);
    assert_true(screen_resize(screen, 1100, 50, &problem)); // wider than the painter's strips
    draw_begin(list, screen_size(screen));
    play_random_frames(4, 40, random_between);
}

static float sometimes_wild(Random *random, float low, float high) {
    static const float WILD[] = {NAN,  INFINITY, -INFINITY, 3e38f,  -3e38f,
                                 1e9f, -4e4f,    0,         1e-30f, -1};
    return random_below(random, 6) == 0 ? WILD[random_below(random, COUNT_OF(WILD))]
                                        : random_between(random, low, high);
}

TEST(wild_numbers_do_no_harm) {
    Problem problem;
    assert_true(screen_resize(screen, 70, 40, &problem));
    draw_begin(list, screen_size(screen));
    play_random_frames(5, 120, sometimes_wild);
}

TEST(shapes_with_no_size_or_place_leave_nothing) {
    const Vec2 points[] = {{10, 10}, {NAN, 50}, {90, 90}};
    const Stroke stroke = {.colour = WHITE, .width = 3};
    draw_box(list, (Box){10, 10, NAN, 50}, 0, WHITE);
    draw_box(list, (Box){50, 50, 10, 10}, 0, WHITE);
    draw_frame(list, (Box){10, 10, 50, 50}, 0, 0, WHITE);
    draw_disc(list, points[0], -5, WHITE);
    draw_polygon(list, points, 3, WHITE);
    draw_polyline(list, points, 3, stroke);
    draw_polyline(list, NULL, 0, stroke);
    draw_arc(list, points[2], 20, 0, 0, stroke);
    draw_pie(list, points[2], 20, 0, 0, WHITE);
    draw_text(list, points[2], 0, "", 0, (Font){20, false}, WHITE);
    draw_icon(list, "dot", (Box){50, 50, 10, 10}, 0);
    assert_near(shown_ink().area, 0, 0);
}

TEST(a_cache_keeps_what_is_in_use_and_drops_the_rest) {
    static Cache cache;
    *(int *)cache_add(&cache, 0, sizeof(int)) = 42;
    for (uint64_t key = 1; key <= 1000; key++) {
        cache_add(&cache, key, 1000);
        assert_int_equal(*(int *)cache_find(&cache, 0), 42);
        cache_trim(&cache, 10000);
    }
    int kept = 0;
    for (uint64_t key = 1; key <= 1000; key++) {
        kept += cache_find(&cache, key) != NULL;
    }
    assert_between(kept, 9, 20);
    cache_free(&cache);
}

#define ON_SCREEN(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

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
        ON_SCREEN(pictures_turn_mirror_and_stretch_about_their_pivot),
        ON_SCREEN(pictures_fade_and_take_a_wash),
        ON_SCREEN(a_growing_picture_needs_few_rasters),
        ON_SCREEN(missing_and_broken_pictures_are_counted),
        ON_SCREEN(only_what_changed_is_repainted),
        ON_SCREEN(an_outline_leaves_its_inside_alone),
        ON_SCREEN(repainting_changes_equals_repainting_everything),
        ON_SCREEN(wild_numbers_do_no_harm),
        ON_SCREEN(shapes_with_no_size_or_place_leave_nothing),
        ON_SCREEN(a_cache_keeps_what_is_in_use_and_drops_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
