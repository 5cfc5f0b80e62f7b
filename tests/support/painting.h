// A small screen with a few pictures, for the painter's tests.
#pragma once

#include "check.h"

#include "platform/screen.h"

enum { WIDTH = 230, HEIGHT = 170 };
static const Colour BLACK = OPAQUE(0), WHITE = OPAQUE(0xffffff);
static const Colour RED = OPAQUE(0xff0000), BLUE = OPAQUE(0x0000ff);
static const float PI = 3.14159265f;

// "flag" is red and then blue, and "dot" is white. There are also "blank" and "broken".
extern const FileSet PICTURES;

// A test that is listed with ON_SCREEN has these to itself.
extern Screen *screen;
extern DrawList *drawing;
#define ON_SCREEN(test) cmocka_unit_test_setup_teardown(test, painting_begin, painting_end)
int painting_begin(void **unused);
int painting_end(void **unused);

Screen *open_screen(int width, int height);
void show(void); // paints the list, and empties it

typedef struct {
    float area; // in pixels of full white
    Vec2 centre;
    Box box;
} Ink;

// Shows the list, which is white on black, and weighs what it left.
Ink shown_ink(void);
void assert_area(float wanted, float share_off);
