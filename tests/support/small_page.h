// A small page for trying pointers, keys and focus: a floor with a hero on it, three buttons and a
// dial.
#pragma once

#include "check.h"
#include "ui/ui.h"

enum { FLOOR, HERO, FIRST, SECOND, SWORD, DIAL, PART_COUNT };
enum { MOUSE = -1, FINGER, OTHER_FINGER, PALM };

typedef struct {
    Box box;
    unsigned flags;
} SmallPart;

extern const SmallPart PARTS[PART_COUNT];
static const Vec2 NOWHERE = {1200, 700};

typedef struct {
    Ui ui;
    double now;
    int hidden, first_uncovered;
    Touch touch[PART_COUNT];
    int taps[PART_COUNT], holds[PART_COUNT], ends[PART_COUNT];
} SmallPage;

extern SmallPage page;

#define ON_PAGE(test) cmocka_unit_test_setup_teardown(test, page_set_up, page_tear_down)

void page_frame(void);
void page_settle(void);
int page_set_up(void **unused);
int page_tear_down(void **unused);
void page_send(Input input);
void page_point(InputKind kind, int who, Vec2 at);
Vec2 on_part(int part);
void page_tap(int who, Vec2 at);
void page_drag_hero(int who);
void page_type(Key key, bool shift);
int page_tab(bool shift);
void assert_at(Vec2 at, float x, float y);
