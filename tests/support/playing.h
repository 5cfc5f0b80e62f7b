// What a user does on a page with sliders and a challenge.
#pragma once

#include "user.h"
#include "views/trial.h"

static inline const World *user_world(const User *user) {
    return lab_world(&user->app.lab);
}

static inline bool user_has_won(const User *user) {
    return lab_earns_star(&user->app.lab);
}

// Like `user_waits`, but paints only the last frame, which makes long waits quick.
void user_lets_pass(User *user, float seconds);
// Taps the page's slider number `control` near `value`, and gets there exactly with the arrows.
void user_slides(User *user, int control, float value);
void user_carries_hero(User *user, Vec2 to);                // in cells
bool user_reads(const User *user, const char *text);        // it is part of some text on the screen
bool user_reads_words(const User *user, const char *words); // several, one after the other

float page_number(const User *user, const char *name); // a constant, or any other term
void page_sets(Lab *lab, const char *name, double value);
Verdict verdict_on(const Scene *scene); // as the workshop would give it
