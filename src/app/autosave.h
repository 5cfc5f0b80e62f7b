// Saves by itself, follows other windows, and says so when something is not saved.
#pragma once

#include "app/app.h"

void autosave_start(App *app, Storage storage); // also takes over the settings that were saved
void autosave_frame(App *app);                  // after the screen was described
void autosave_now(App *app);                    // before the window goes

const char *say_unsaved(App *app); // why nothing is being saved, and what to do; or NULL
// Work that could not be saved keeps the window open once, to say so.
bool autosave_stops_closing(const App *app);
void autosave_warn_of_closing(App *app);
