// The mouse, fingers and a resting palm; and what the interface keeps from frame to frame.
#include "support/small_page.h"

#include "base/random.h"
#include "ui/draw_ops.h"

TEST(the_unit_follows_the_window) {
    const float cases[][3] = {{1280, 720, 1},  {3840, 2160, 3}, {2560, 1080, 1.5f},
                              {1600, 2600, 2}, {800, 1180, 1},  {640, 360, 0.7f}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ui_begin(&page.ui, vec(cases[i][0], cases[i][1]), 0);
        assert_near(page.ui.unit, cases[i][2], 0.001);
        assert_near(ui_target(&page.ui), fmaxf(44, 44 * cases[i][2]), 0.001);
        ui_end(&page.ui);
    }
}

TEST(a_click_within_one_frame_taps_the_top_area) {
    page_tap(MOUSE, on_part(HERO));
    page_frame();
    const Touch hero = page.touch[HERO];
    assert_true(hero.began && hero.held && hero.ended && hero.tapped && !hero.moved);
    assert_false(page.touch[FLOOR].held);
    page_settle();
    assert_int_equal(page.taps[HERO], 1);
    assert_false(page.touch[HERO].held);
}

TEST(two_clicks_within_one_frame_arrive_in_turn) {
    page_tap(MOUSE, on_part(SECOND));
    page_tap(MOUSE, on_part(FIRST));
    page_frame();
    assert_true(page.touch[SECOND].tapped && !page.touch[FIRST].held && page.ui.is_moving);
    page_frame();
    assert_true(page.touch[FIRST].tapped && !page.touch[SECOND].held);
}

TEST(letting_go_outside_is_no_tap) {
    page_point(INPUT_PRESS, MOUSE, on_part(FIRST));
    page_point(INPUT_RELEASE, MOUSE, on_part(SECOND));
    page_settle();
    assert_int_equal(page.ends[FIRST], 1);
    assert_int_equal(page.taps[FIRST] + page.taps[SECOND], 0);
}

TEST(a_drag_tells_its_grip_and_is_no_tap) {
    page_point(INPUT_PRESS, FINGER, vec(110, 150));
    page_point(INPUT_MOVE, FINGER, NOWHERE);
    page_frame();
    assert_at(page.touch[HERO].grip, -20, 20);
    assert_at(page.touch[HERO].at, NOWHERE.x, NOWHERE.y);
    page_point(INPUT_RELEASE, FINGER, vec(110, 150));
    page_frame();
    assert_true(page.touch[HERO].ended && !page.touch[HERO].tapped);
}

TEST(a_resting_palm_blocks_nothing_and_does_nothing) {
    const Vec2 spots[] = {NOWHERE, on_part(FLOOR)};
    for (int i = 0; i < COUNT_OF(spots); i++) {
        page_point(INPUT_PRESS, PALM, spots[i]);
        page_frame();
        page_drag_hero(FINGER);
        page_point(INPUT_RELEASE, FINGER, vec(300, 200));
        page_tap(FINGER, on_part(FIRST));
        page_point(INPUT_RELEASE, PALM, spots[i]);
        page_settle();
        assert_int_equal(page.taps[FIRST], i + 1);
        page.now += 1;
    }
    assert_int_equal(page.holds[FLOOR], 0);
}

TEST(a_palm_may_wobble_and_lift_after_a_long_rest) {
    page_point(INPUT_PRESS, PALM, vec(400, 300));
    page_point(INPUT_MOVE, PALM, vec(410, 308));
    page_frame();
    page.now += 3;
    page_point(INPUT_MOVE, PALM, vec(430, 310));
    page_point(INPUT_RELEASE, PALM, vec(430, 310));
    page_settle();
    assert_int_equal(page.holds[FLOOR] + page.taps[FLOOR], 0);
}

TEST(a_finger_taps_and_drags_the_floor_beside_a_palm) {
    page_point(INPUT_PRESS, PALM, vec(700, 500));
    page_tap(FINGER, vec(400, 300));
    page_settle();
    assert_int_equal(page.taps[FLOOR], 1);
    page_point(INPUT_PRESS, FINGER, vec(200, 300));
    page_point(INPUT_MOVE, FINGER, vec(260, 300));
    page_point(INPUT_MOVE, PALM, vec(600, 400));
    page_frame();
    assert_true(page.touch[FLOOR].began);
    assert_at(page.touch[FLOOR].at, 260, 300);
}

TEST(a_second_finger_only_reaches_what_is_meant_for_a_drag) {
    page_drag_hero(FINGER);
    for (int part = 0; part < PART_COUNT; part++) {
        page_tap(OTHER_FINGER, on_part(part));
        page_settle();
        assert_int_equal(page.taps[part], part == SWORD);
        assert_true(page.touch[HERO].held);
        assert_at(page.touch[HERO].at, 300, 200);
    }
}

TEST(a_drag_cancels_a_button_that_a_hand_lies_on) {
    page_point(INPUT_PRESS, PALM, on_part(FIRST));
    page_drag_hero(FINGER);
    page_point(INPUT_RELEASE, PALM, on_part(FIRST));
    page_settle();
    assert_int_equal(page.taps[FIRST], 0);
}

TEST(a_doubled_tap_counts_once) {
    const struct {
        double held, pause;
        int echo;
    } cases[] = {{0, 0.08, FINGER}, {0.15, 0.04, FINGER}, {0.02, 0, MOUSE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        page_point(INPUT_PRESS, FINGER, on_part(FIRST));
        page.now += cases[i].held;
        page_point(INPUT_RELEASE, FINGER, on_part(FIRST));
        page.now += cases[i].pause;
        page_tap(cases[i].echo, vec_add(on_part(FIRST), vec(2, 1)));
        page_settle();
        assert_int_equal(page.taps[FIRST], i + 1);
        page.now += 1;
    }
}

TEST(eight_taps_a_second_all_count) {
    for (int i = 0; i < 8; i++) {
        page_point(INPUT_PRESS, FINGER, on_part(FIRST));
        page.now += 0.065;
        page_point(INPUT_RELEASE, FINGER, on_part(FIRST));
        page.now += 0.06;
    }
    page_settle();
    assert_int_equal(page.taps[FIRST], 8);
}

TEST(a_lost_release_ends_the_hold_without_a_tap) {
    const InputKind signs[] = {INPUT_LOST, INPUT_MOVE, INPUT_PRESS};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        page_point(INPUT_PRESS, MOUSE, on_part(HERO));
        page_frame();
        page_send((Input){signs[i], .at = on_part(FIRST)});
        page_settle();
        assert_int_equal(page.ends[HERO], i + 1);
        assert_false(page.touch[HERO].held);
    }
    assert_int_equal(page.taps[HERO], 0);
    assert_true(page.touch[FIRST].held);
}

TEST(an_area_that_vanishes_is_let_go) {
    page_drag_hero(FINGER);
    page.hidden = HERO;
    page_tap(OTHER_FINGER, on_part(SWORD));
    page_settle();
    page_tap(OTHER_FINGER, on_part(FIRST));
    page.hidden = -1;
    page_settle();
    assert_false(page.touch[HERO].held);
    assert_int_equal(page.taps[FIRST], 1);
}

TEST(a_cover_ends_drags_and_keeps_pointers_and_tab_out) {
    page_drag_hero(MOUSE);
    page.first_uncovered = SWORD;
    page_settle();
    assert_int_equal(page.ends[HERO], 1);
    page_tap(MOUSE, on_part(FIRST));
    assert_int_equal(page_tab(false), SWORD);
    assert_int_equal(page.holds[FIRST], 0);
    Box box;
    assert_false(ui_find(&page.ui, ID_AT("part", FIRST), &box));
    assert_true(ui_find(&page.ui, ID_AT("part", DIAL), &box));
    assert_at(box_centre(box), 950, 325);
}

TEST(letting_go_on_purpose_tells_nobody) {
    page_point(INPUT_PRESS, MOUSE, on_part(FIRST));
    page_tab(false);
    ui_let_go(&page.ui, true);
    page_point(INPUT_RELEASE, MOUSE, on_part(FIRST));
    page_settle();
    assert_int_equal(page.ends[FIRST] + page.taps[FIRST], 0);
    assert_int_equal(page.ui.draw->op_count, 0); // no focus ring
}

TEST(only_the_mouse_hovers) {
    page_send((Input){INPUT_MOVE, .at = on_part(FIRST)});
    page_frame();
    assert_true(page.touch[FIRST].hovered && !page.touch[SECOND].hovered);
    page_point(INPUT_PRESS, FINGER, on_part(SECOND));
    page_frame();
    assert_false(page.touch[FIRST].hovered || page.touch[SECOND].hovered);
}

TEST(the_wheel_and_the_second_button_go_to_the_first_who_asks) {
    page_send((Input){INPUT_WHEEL, .at = on_part(FIRST), .wheel = 2});
    page_send((Input){INPUT_SECOND_BUTTON, .at = on_part(FIRST)});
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
    page_frame();
    assert_near(glide_at(62, 5), 5, 0);
}

static void send_at_random(Random *random) {
    const int who = random_below(random, 20) - 1;
    const int key = KEY_LEFT + random_below(random, KEY_COUNT - KEY_LEFT);
    const InputKind kind = (InputKind)random_below(random, INPUT_LOST);
    const Vec2 at = on_part(random_below(random, PART_COUNT));
    page_send((Input){kind, .is_finger = who != MOUSE, .finger = who % 3, .at = at, .is_held = true,
                      .key = (Key)key});
}

TEST(whatever_happens_every_hold_ends_once) {
    Random random = random_seeded(1, 0);
    for (int i = 0; i < 5000; i++) {
        send_at_random(&random);
        if (random_below(&random, 4) == 0) {
            page_settle();
            assert_true(page.touch[FLOOR].held + page.touch[HERO].held + page.touch[DIAL].held < 2);
        }
    }
    page_send((Input){.kind = INPUT_LOST});
    page_settle();
    for (int part = 0; part < PART_COUNT; part++) {
        assert_true(page.holds[part] > 0);
        assert_int_equal(page.holds[part], page.ends[part]);
    }
}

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
        ON_PAGE(the_wheel_and_the_second_button_go_to_the_first_who_asks),
        ON_PAGE(a_glide_asks_for_frames_until_it_arrives),
        ON_PAGE(whatever_happens_every_hold_ends_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
