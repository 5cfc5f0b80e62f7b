// A seeded user who does anything at all, and fails the test if an invariant breaks. A program
// that uses it is linked with MONKEY_FLAGS of tests/tests.mk.
#pragma once

#include "promises.h"
#include "user.h"

enum { MONKEY_FINGERS = 4, MONKEY_MOST_NAMES = 512 };

typedef struct {
    bool is_down;
    Vec2 at, goal;
} Paw;

typedef struct {
    long events, presses, frames, paints;           // presses are of buttons, fingers and keys
    long in_gallery, typing, recording, after_undo; // frames
    long double_taps, reloads, window_changes;
} MonkeyCounts;

// How often it has aimed at the widgets of one name.
typedef struct {
    const char *name;
    long aims;
} Acquaintance;

typedef struct {
    User *user;       // at the window that it is using
    User *windows[2]; // the second is NULL until it is first used
    Promises promises;
    Random random;
    Bookmark home; // it is led back here when it has strayed for a while
    int frames_astray;
    Paw paws[1 + MONKEY_FINGERS]; // the first is the mouse
    SDL_Keycode held_key;
    MonkeyCounts counts;
    Acquaintance known[MONKEY_MOST_NAMES];
    int known_count;
} Monkey;

// All that the program saves or downloads goes into a new temporary folder, until the end.
Monkey monkey_begin(const char *page_id, uint32_t seed);
void monkey_play(Monkey *monkey, long events);
void monkey_rest(Monkey *monkey, double seconds); // only watches
void monkey_end(Monkey *monkey);

void monkey_reload(Monkey *monkey);
void monkey_change_window(Monkey *monkey);

Vec2 monkey_aim(Monkey *monkey);
void monkey_follow_whim(Monkey *monkey); // sends the events of one frame
