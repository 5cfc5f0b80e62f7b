// A user in the workshop.
#pragma once

#include "playing.h"

// On the map's side. It saves below `folder`, or nowhere if that is NULL.
User *builder_in(const char *folder);

const char *builder_text(const User *user); // the open creation
Tile builder_tile(const User *user, int x, int y);
void builder_taps(User *user, int x, int y);
void builder_strokes(User *user, Cell from, Cell to);
void builder_goes_to(User *user, Side side);
void builder_picks(User *user, UiId id); // scrolls to it, and clicks
// Drags the hero there, and waits until it has arrived.
void builder_runs_to(User *user, int x, int y);
// Opens a text field, types over all that is in it, and presses Enter.
void builder_types(User *user, UiId field, const char *text);
void builder_presses_ctrl(User *user, SDL_Keycode key);
void builder_pastes(User *user, const char *text);
void user_drops_together(User *user, const char *const *paths, int count);
void user_drops(User *user, const char *path); // a file, on the window
