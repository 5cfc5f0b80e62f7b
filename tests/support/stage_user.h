// A user who plays on the stage, and reads what is on the screen.
#pragma once

#include "playing.h"
#include "runs.h"

// The hero is out of the spider's sight, with a wall to its right.
#define PRACTICE_ROOM                                                                              \
    "map: |\n  ..............\n  ..............\n  ...........#..\n  ...........#..\n"             \
    "  ...........#..\n  ..............\n  ..............\n"                                       \
    "hero: {at: [9.5, 3.5]}\n"                                                                     \
    "monsters:\n- {kind: spider, at: [3.5, 3.5], set: {" NEVER_WALKS "}}\n"

User *user_with(const char *yaml); // as `user_at`, for a scene written in the test

const char *user_state(const User *user);       // of the first monster
const char *user_screen_text(const User *user); // all text on the screen, until the next call
void user_carries(User *user, Vec2 from_cell, Vec2 to_cell);
void user_taps_at(User *user, int finger, Vec2 at);

#define assert_hero_at(user, x, y)                                                                 \
    assert_near(vec_distance(user_world(user)->hero.at, vec(x, y)), 0, 0.05)
