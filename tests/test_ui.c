// Pointers, keys and focus, on a small page: a floor with a hero on it, three buttons and a dial.
#include "support/check.h"

#include "base/random.h"
#include "ui/draw_ops.h"
#include "ui/ui.h"

enum { FLOOR, HERO, FIRST, SECOND, SWORD, DIAL, PART_COUNT };
enum { MOUSE = -1, FINGER, OTHER_FINGER, PALM };

static const struct {
    Box box;
    unsigned flags;
} PARTS[PART_COUNT] = {
    [FLOOR] = {{0, 0, 800, 600}, AREA_BACKDROP | AREA_DRAG},
    [HERO] = {{100, 100, 160, 160}, AREA_DRAG},
    [FIRST] = {{900, 0, 1000, 50}, AREA_FOCUS},
    [SECOND] = {{900, 100, 1000, 150}, AREA_FOCUS},
    [SWORD] = {{900, 200, 1000, 250}, AREA_FOCUS | AREA_DURING_DRAG},
    [DIAL] = {{900, 300, 1000, 350}, AREA_FOCUS | AREA_ARROWS | AREA_DRAG},
};

static const Vec2 NOWHERE = {1200, 700};

static struct {
    Ui ui;
    double now;
    int hidden, first_uncovered;
    Touch touch[PART_COUNT];
    int taps[PART_COUNT], holds[PART_COUNT], ends[PART_COUNT];
} page;

static void frame(void) {
    page.now += 1.0 / 60;
    ui_begin(&page.ui, vec(1280, 720), page.now);
    for (int i = 0; i < PART_COUNT; i++) {
        if (i == page.first_uncovered) {
            ui_cover(&page.ui);
        }
        const Touch touch = i == page.hidden
                                ? (Touch){0}
                                : ui_area(&page.ui, ID_AT("part", i), PARTS[i].box, PARTS[i].flags);
        page.touch[i] = touch;
        page.taps[i] += touch.tapped;
        page.holds[i] += touch.began;
        page.ends[i] += touch.ended;
    }
    ui_end(&page.ui);
}

static void settle(void) {
    int frames = 0;
    do {
        frame();
        assert_true(++frames < 50);
    } while (page.ui.is_moving);
}

static int open_page(void **unused __attribute__((unused))) {
    memset(&page, 0, sizeof page);
    page.hidden = page.first_uncovered = -1;
    ui_init(&page.ui, (TextMeasure){0});
    frame();
    return 0;
}

static int close_page(void **unused __attribute__((unused))) {
    ui_free(&page.ui);
    return 0;
}

static void send(Input input) {
    input.seconds = page.now;
    ui_input(&page.ui, &input);
}

static void point(InputKind kind, int who, Vec2 at) {
    send((Input){kind, .is_finger = who != MOUSE, .finger = who, .at = at, .is_held = true});
}

static Vec2 on(int part) {
    return box_centre(PARTS[part].box);
}

static void tap(int who, Vec2 at) {
    point(INPUT_PRESS, who, at);
    point(INPUT_RELEASE, who, at);
}

static void drag_hero(int who) {
    point(INPUT_PRESS, who, on(HERO));
    point(INPUT_MOVE, who, vec(300, 200));
    frame();
    assert_true(page.touch[HERO].held && page.touch[HERO].moved);
}

static void type(Key key, bool shift) {
    send((Input){INPUT_KEY_DOWN, .key = key, .shift = shift});
    send((Input){INPUT_KEY_UP, .key = key});
}

static int tab(bool shift) {
    type(KEY_TAB, shift);
    settle();
    int part = PART_COUNT - 1;
    while (part >= 0 && !page.touch[part].focused) {
        part--;
    }
    return part;
}

static void assert_at(Vec2 at, float x, float y) {
    assert_near(at.x, x, 0.001);
    assert_near(at.y, y, 0.001);
}

TEST(the_unit_follows_the_window) {
    const float cases[][3] = {{1280, 720, 1},  {3840, 2160, 3}, {2560, 1080, 1.5f},
                              {1600, 2600, 2}, {800, 1180, 1},  {640, 400, 0.8f}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ui_begin(&page.ui, vec(cases[i][0], cases[i][1]), 0);
        assert_near(page.ui.unit, cases[i][2], 0.001);
        assert_near(ui_target(&page.ui), fmaxf(44, 44 * cases[i][2]), 0.001);
        ui_end(&page.ui);
    }
}

TEST(a_click_within_one_frame_taps_the_top_area) {
    tap(MOUSE, on(HERO));
    frame();
    const Touch hero = page.touch[HERO];
    assert_true(hero.began && hero.held && hero.ended && hero.tapped && !hero.moved);
    assert_false(page.touch[FLOOR].held);
    settle();
    assert_int_equal(page.taps[HERO], 1);
    assert_false(page.touch[HERO].held);
}

TEST(two_clicks_within_one_frame_arrive_in_turn) {
    tap(MOUSE, on(SECOND));
    tap(MOUSE, on(FIRST));
    frame();
    assert_true(page.touch[SECOND].tapped && !page.touch[FIRST].held && page.ui.is_moving);
    frame();
    assert_true(page.touch[FIRST].tapped && !page.touch[SECOND].held);
}

TEST(letting_go_outside_is_no_tap) {
    point(INPUT_PRESS, MOUSE, on(FIRST));
    point(INPUT_RELEASE, MOUSE, on(SECOND));
    settle();
    assert_int_equal(page.ends[FIRST], 1);
    assert_int_equal(page.taps[FIRST] + page.taps[SECOND], 0);
}

TEST(a_drag_tells_its_grip_and_is_no_tap) {
    point(INPUT_PRESS, FINGER, vec(110, 150));
    point(INPUT_MOVE, FINGER, NOWHERE);
    frame();
    assert_at(page.touch[HERO].grip, -20, 20);
    assert_at(page.touch[HERO].at, NOWHERE.x, NOWHERE.y);
    point(INPUT_RELEASE, FINGER, vec(110, 150));
    frame();
    assert_true(page.touch[HERO].ended && !page.touch[HERO].tapped);
}

TEST(a_resting_palm_blocks_nothing_and_does_nothing) {
    const Vec2 spots[] = {NOWHERE, on(FLOOR)};
    for (int i = 0; i < COUNT_OF(spots); i++) {
        point(INPUT_PRESS, PALM, spots[i]);
        frame();
        drag_hero(FINGER);
        point(INPUT_RELEASE, FINGER, vec(300, 200));
        tap(FINGER, on(FIRST));
        point(INPUT_RELEASE, PALM, spots[i]);
        settle();
        assert_int_equal(page.taps[FIRST], i + 1);
        page.now += 1;
    }
    assert_int_equal(page.holds[FLOOR], 0);
}

TEST(a_palm_may_wobble_and_lift_after_a_long_rest) {
    point(INPUT_PRESS, PALM, vec(400, 300));
    point(INPUT_MOVE, PALM, vec(410, 308));
    frame();
    page.now += 3;
    point(INPUT_MOVE, PALM, vec(430, 310));
    point(INPUT_RELEASE, PALM, vec(430, 310));
    settle();
    assert_int_equal(page.holds[FLOOR] + page.taps[FLOOR], 0);
}

TEST(a_finger_taps_and_drags_the_floor_beside_a_palm) {
    point(INPUT_PRESS, PALM, vec(700, 500));
    tap(FINGER, vec(400, 300));
    settle();
    assert_int_equal(page.taps[FLOOR], 1);
    point(INPUT_PRESS, FINGER, vec(200, 300));
    point(INPUT_MOVE, FINGER, vec(260, 300));
    point(INPUT_MOVE, PALM, vec(600, 400));
    frame();
    assert_true(page.touch[FLOOR].began);
    assert_at(page.touch[FLOOR].at, 260, 300);
}

TEST(a_second_finger_only_reaches_what_is_meant_for_a_drag) {
    drag_hero(FINGER);
    for (int part = 0; part < PART_COUNT; part++) {
        tap(OTHER_FINGER, on(part));
        settle();
        assert_int_equal(page.taps[part], part == SWORD);
        assert_true(page.touch[HERO].held);
        assert_at(page.touch[HERO].at, 300, 200);
    }
}

TEST(a_drag_cancels_a_button_that_a_hand_lies_on) {
    point(INPUT_PRESS, PALM, on(FIRST));
    drag_hero(FINGER);
    point(INPUT_RELEASE, PALM, on(FIRST));
    settle();
    assert_int_equal(page.taps[FIRST], 0);
}

TEST(a_doubled_tap_counts_once) {
    const struct {
        double held, pause;
        int echo;
    } cases[] = {{0, 0.08, FINGER}, {0.15, 0.04, FINGER}, {0.02, 0, MOUSE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        point(INPUT_PRESS, FINGER, on(FIRST));
        page.now += cases[i].held;
        point(INPUT_RELEASE, FINGER, on(FIRST));
        page.now += cases[i].pause;
        tap(cases[i].echo, vec_add(on(FIRST), vec(2, 1)));
        settle();
        assert_int_equal(page.taps[FIRST], i + 1);
        page.now += 1;
    }
}

TEST(eight_taps_a_second_all_count) {
    for (int i = 0; i < 8; i++) {
        point(INPUT_PRESS, FINGER, on(FIRST));
        page.now += 0.065;
        point(INPUT_RELEASE, FINGER, on(FIRST));
        page.now += 0.06;
    }
    settle();
    assert_int_equal(page.taps[FIRST], 8);
}

TEST(a_lost_release_ends_the_hold_without_a_tap) {
    const InputKind signs[] = {INPUT_LOST, INPUT_MOVE, INPUT_PRESS};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        point(INPUT_PRESS, MOUSE, on(HERO));
        frame();
        send((Input){signs[i], .at = on(FIRST)});
        settle();
        assert_int_equal(page.ends[HERO], i + 1);
        assert_false(page.touch[HERO].held);
    }
    assert_int_equal(page.taps[HERO], 0);
    assert_true(page.touch[FIRST].held);
}

TEST(an_area_that_vanishes_is_let_go) {
    drag_hero(FINGER);
    page.hidden = HERO;
    tap(OTHER_FINGER, on(SWORD));
    settle();
    tap(OTHER_FINGER, on(FIRST));
    page.hidden = -1;
    settle();
    assert_false(page.touch[HERO].held);
    assert_int_equal(page.taps[FIRST], 1);
}

TEST(a_cover_ends_drags_and_keeps_pointers_and_tab_out) {
    drag_hero(MOUSE);
    page.first_uncovered = SWORD;
    settle();
    assert_int_equal(page.ends[HERO], 1);
    tap(MOUSE, on(FIRST));
    assert_int_equal(tab(false), SWORD);
    assert_int_equal(page.holds[FIRST], 0);
    Box box;
    assert_false(ui_find(&page.ui, ID_AT("part", FIRST), &box));
    assert_true(ui_find(&page.ui, ID_AT("part", DIAL), &box));
    assert_at(box_centre(box), 950, 325);
}

TEST(letting_go_on_purpose_tells_nobody) {
    point(INPUT_PRESS, MOUSE, on(FIRST));
    tab(false);
    ui_let_go(&page.ui, true);
    point(INPUT_RELEASE, MOUSE, on(FIRST));
    settle();
    assert_int_equal(page.ends[FIRST] + page.taps[FIRST], 0);
    assert_false(ui_has_focus(&page.ui));
}

TEST(only_the_mouse_hovers) {
    send((Input){INPUT_MOVE, .at = on(FIRST)});
    frame();
    assert_true(page.touch[FIRST].hovered && !page.touch[SECOND].hovered);
    point(INPUT_PRESS, FINGER, on(SECOND));
    frame();
    assert_false(page.touch[FIRST].hovered || page.touch[SECOND].hovered);
}

TEST(tab_goes_round_in_order_and_back_with_shift) {
    assert_int_equal(tab(true), DIAL);
    const int order[] = {FIRST, SECOND, SWORD, DIAL, FIRST};
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_int_equal(tab(false), order[i]);
    }
    assert_int_equal(tab(true), DIAL);
}

TEST(enter_taps_the_focus_and_space_never_does) {
    tab(false);
    type(KEY_SPACE, false);
    frame();
    assert_true(ui_key(&page.ui, KEY_SPACE));
    assert_int_equal(page.taps[FIRST], 0);
    type(KEY_ENTER, false);
    send((Input){INPUT_KEY_DOWN, .key = KEY_ENTER, .repeat = true});
    type(KEY_TAB, false);
    type(KEY_ENTER, false);
    settle();
    assert_int_equal(page.taps[FIRST], 1);
    assert_int_equal(page.taps[SECOND], 1);
}

TEST(the_ring_shows_for_keys_and_hides_for_a_pointer) {
    ui_focus(&page.ui, ID_AT("part", SECOND));
    frame();
    assert_int_equal(page.ui.draw->op_count, 0);
    assert_int_equal(tab(true), FIRST);
    assert_true(ui_has_focus(&page.ui) && page.ui.draw->op_count > 0);
    assert_at(box_centre(page.ui.draw->ops[0].box.box), 950, 28.5f); // kept on the screen
    tap(MOUSE, NOWHERE);
    frame();
    assert_false(ui_has_focus(&page.ui));
    assert_int_equal(page.ui.draw->op_count, 0);
}

TEST(arrows_steer_until_released_or_lost) {
    send((Input){INPUT_KEY_DOWN, .key = KEY_LEFT});
    type(KEY_DOWN, false);
    frame();
    assert_at(ui_arrows(&page.ui), -1, 1);
    frame();
    assert_at(ui_arrows(&page.ui), -1, 0);
    send((Input){.kind = INPUT_LOST});
    frame();
    assert_at(ui_arrows(&page.ui), 0, 0);
}

TEST(a_focused_dial_keeps_the_arrows_until_a_pointer_is_used) {
    tab(true);
    send((Input){INPUT_KEY_DOWN, .key = KEY_RIGHT});
    send((Input){INPUT_KEY_DOWN, .key = KEY_RIGHT, .repeat = true});
    frame();
    assert_at(page.touch[DIAL].nudge, 2, 0);
    assert_at(ui_arrows(&page.ui), 0, 0);
    assert_false(ui_key(&page.ui, KEY_RIGHT));
    tap(MOUSE, on(DIAL));
    type(KEY_UP, false);
    frame();
    frame();
    assert_at(ui_arrows(&page.ui), 1, -1);
}

TEST(keys_are_used_up_and_repeat_only_on_request) {
    type(KEY_PAGE_DOWN, true);
    type(KEY_PAGE_DOWN, false);
    for (int i = 0; i < 2; i++) {
        frame();
        assert_int_equal(ui_shift(&page.ui), i == 0);
        assert_true(ui_key(&page.ui, KEY_PAGE_DOWN));
        assert_false(ui_key(&page.ui, KEY_PAGE_DOWN));
    }
    send((Input){INPUT_KEY_DOWN, .key = KEY_END, .repeat = true});
    send((Input){INPUT_KEY_DOWN, .key = KEY_END, .repeat = true});
    frame();
    assert_false(ui_key(&page.ui, KEY_END));
    assert_int_equal(ui_key_repeated(&page.ui, KEY_END), 2);
}

TEST(the_wheel_and_the_second_button_go_to_the_first_who_asks) {
    send((Input){INPUT_WHEEL, .at = on(FIRST), .wheel = 2});
    send((Input){INPUT_SECOND_BUTTON, .at = on(FIRST)});
    ui_begin(&page.ui, vec(1280, 720), page.now);
    assert_near(ui_wheel(&page.ui, PARTS[SECOND].box), 0, 0);
    assert_near(ui_wheel(&page.ui, PARTS[FIRST].box), 2, 0);
    assert_near(ui_wheel(&page.ui, PARTS[FIRST].box), 0, 0);
    assert_true(ui_second_button(&page.ui));
    assert_false(ui_second_button(&page.ui));
}

static float glide_at(double seconds, float target) {
    ui_begin(&page.ui, vec(1280, 720), seconds);
    const float value = ui_glide(&page.ui, ID("number"), target, 1);
    ui_end(&page.ui);
    return value;
}

TEST(a_glide_asks_for_frames_until_it_arrives) {
    assert_near(glide_at(1, 10), 10, 0);
    assert_false(page.ui.is_moving);
    assert_near(glide_at(60, 20), 10, 0);
    assert_between(glide_at(60.5, 20), 12, 19);
    assert_true(page.ui.is_moving);
    assert_near(glide_at(61, 20), 20, 0);
    assert_false(page.ui.is_moving);
    frame();
    assert_near(glide_at(62, 5), 5, 0);
}

static void send_at_random(Random *random) {
    const int who = random_below(random, 20) - 1;
    const int key = KEY_LEFT + random_below(random, KEY_COUNT - KEY_LEFT);
    const InputKind kind = (InputKind)random_below(random, INPUT_LOST);
    const Vec2 at = on(random_below(random, PART_COUNT));
    send((Input){kind, .is_finger = who != MOUSE, .finger = who % 3, .at = at, .is_held = true,
                 .key = (Key)key});
}

TEST(whatever_happens_every_hold_ends_once) {
    Random random = random_seeded(1, 0);
    for (int i = 0; i < 5000; i++) {
        send_at_random(&random);
        if (random_below(&random, 4) == 0) {
            settle();
            assert_true(page.touch[FLOOR].held + page.touch[HERO].held + page.touch[DIAL].held < 2);
        }
    }
    send((Input){.kind = INPUT_LOST});
    settle();
    for (int part = 0; part < PART_COUNT; part++) {
        assert_true(page.holds[part] > 0);
        assert_int_equal(page.holds[part], page.ends[part]);
    }
}

#define ON_PAGE(test) cmocka_unit_test_setup_teardown(test, open_page, close_page)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_PAGE(the_unit_follows_the_window),
        ON_PAGE(a_click_within_one_frame_taps_the_top_area),
        ON_PAGE(two_clicks_within_one_frame_arrive_in_turn),
        ON_PAGE(letting_go_outside_is_no_tap),
        ON_PAGE(a_drag_tells_its_grip_and_is_no_tap),
        ON_PAGE(a_resting_palm_blocks_nothing_and_does_nothing),
        ON_PAGE(a_palm_may_wobble_and_lift_after_a_long_rest),
        ON_PAGE(a_finger_taps_and_drags_the_floor_beside_a_palm),
        ON_PAGE(a_second_finger_only_reaches_what_is_meant_for_a_drag),
        ON_PAGE(a_drag_cancels_a_button_that_a_hand_lies_on),
        ON_PAGE(a_doubled_tap_counts_once),
        ON_PAGE(eight_taps_a_second_all_count),
        ON_PAGE(a_lost_release_ends_the_hold_without_a_tap),
        ON_PAGE(an_area_that_vanishes_is_let_go),
        ON_PAGE(a_cover_ends_drags_and_keeps_pointers_and_tab_out),
        ON_PAGE(letting_go_on_purpose_tells_nobody),
        ON_PAGE(only_the_mouse_hovers),
        ON_PAGE(tab_goes_round_in_order_and_back_with_shift),
        ON_PAGE(enter_taps_the_focus_and_space_never_does),
        ON_PAGE(the_ring_shows_for_keys_and_hides_for_a_pointer),
        ON_PAGE(arrows_steer_until_released_or_lost),
        ON_PAGE(a_focused_dial_keeps_the_arrows_until_a_pointer_is_used),
        ON_PAGE(keys_are_used_up_and_repeat_only_on_request),
        ON_PAGE(the_wheel_and_the_second_button_go_to_the_first_who_asks),
        ON_PAGE(a_glide_asks_for_frames_until_it_arrives),
        ON_PAGE(whatever_happens_every_hold_ends_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
