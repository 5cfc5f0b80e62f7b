// A user at the real program: every action is an SDL event, on a screen in memory.
#pragma once

#include "app/frame.h"

#include <SDL.h>

typedef struct {
    App app;
    double seconds;
    bool is_moving; // what the last frame returned
} User;

// Opens a page at 1280x720 in English. The user lives until the next call, or the program's end.
User *user_arrives_at(const char *page_id);
User *user_at(const char *page_id); // the same, with the run started
void user_leaves(void);             // before then
void user_resize(User *user, int width, int height);

void user_waits(User *user, float seconds); // at 60 frames a second, and for at least one frame
void user_sends(User *user, SDL_Event event);

bool user_sees(const User *user, UiId id);
Box user_finds(const User *user, UiId id);         // fails the test if it is not there
Vec2 user_finds_cell(const User *user, Vec2 cell); // a place on the stage, in pixels

typedef enum { GOES_DOWN, MOVES, GOES_UP } Stroking;

void user_mouse(User *user, Stroking what, Vec2 at);
void user_finger(User *user, int finger, Stroking what, Vec2 at);
SDL_Event finger_event(const User *user, int finger, Stroking what, Vec2 at);
void user_swipes(User *user, Box window, float down); // pixels
void user_key(User *user, SDL_Keycode key, bool is_down);

void user_clicks_at(User *user, Vec2 at);
void user_double_clicks_at(User *user, Vec2 at, float gap); // seconds between the two
void user_clicks(User *user, UiId id);
void user_touches(User *user, UiId id);
void user_presses(User *user, SDL_Keycode key);
void user_drags(User *user, Vec2 from, Vec2 to); // with the mouse, over a few frames
void user_tabs_to(User *user, UiId id);          // fails the test if Tab never gets there
