// The program in its window: its start, one frame of it, and its end.
#pragma once

#include "app/app.h"

// Opens on the first page, and touches no file. The library and the screen stay the caller's.
void app_init(App *app, Library *library, Screen *screen, int language);
void app_free(App *app);

// Fills the draw list for a screen of `size`, with `passed` seconds more in the world.
void app_describe(App *app, Vec2 size, double seconds, float passed);
// Takes the input, lets time pass up to `seconds`, and paints. Returns whether anything moves.
bool app_frame(App *app, double seconds);
