#include "small_page.h"

const SmallPart PARTS[PART_COUNT] = {
    [FLOOR] = {{0, 0, 800, 600}, AREA_BACKDROP | AREA_DRAG},
    [HERO] = {{100, 100, 160, 160}, AREA_DRAG},
    [FIRST] = {{900, 0, 1000, 50}, AREA_FOCUS},
    [SECOND] = {{900, 100, 1000, 150}, AREA_FOCUS},
    [SWORD] = {{900, 200, 1000, 250}, AREA_FOCUS | AREA_DURING_DRAG},
    [DIAL] = {{900, 300, 1000, 350}, AREA_FOCUS | AREA_ARROWS | AREA_DRAG},
};

SmallPage page;

void page_frame(void) {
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

void page_settle(void) {
    int frames = 0;
    do {
        page_frame();
        assert_true(++frames < 50);
    } while (page.ui.is_moving);
}

int page_set_up(void **unused __attribute__((unused))) {
    memset(&page, 0, sizeof page);
    page.hidden = page.first_uncovered = -1;
    ui_init(&page.ui, (TextMeasure){0});
    page_frame();
    return 0;
}

int page_tear_down(void **unused __attribute__((unused))) {
    ui_free(&page.ui);
    return 0;
}

void page_send(Input input) {
    input.seconds = page.now;
    ui_input(&page.ui, &input);
}

void page_point(InputKind kind, int who, Vec2 at) {
    page_send((Input){kind, .is_finger = who != MOUSE, .finger = who, .at = at, .is_held = true});
}

Vec2 on_part(int part) {
    return box_centre(PARTS[part].box);
}

void page_tap(int who, Vec2 at) {
    page_point(INPUT_PRESS, who, at);
    page_point(INPUT_RELEASE, who, at);
}

void page_drag_hero(int who) {
    page_point(INPUT_PRESS, who, on_part(HERO));
    page_point(INPUT_MOVE, who, vec(300, 200));
    page_frame();
    assert_true(page.touch[HERO].held && page.touch[HERO].moved);
}

void page_type(Key key, bool shift) {
    page_send((Input){INPUT_KEY_DOWN, .key = key, .shift = shift});
    page_send((Input){INPUT_KEY_UP, .key = key});
}

int page_tab(bool shift) {
    page_type(KEY_TAB, shift);
    page_settle();
    int part = PART_COUNT - 1;
    while (part >= 0 && !page.touch[part].focused) {
        part--;
    }
    return part;
}

void assert_at(Vec2 at, float x, float y) {
    assert_near(at.x, x, 0.001);
    assert_near(at.y, y, 0.001);
}
