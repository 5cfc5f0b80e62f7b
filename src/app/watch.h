// Follows the lessons folder and the open file as they are saved.
#pragma once

#include "app/app.h"

void watch_start(App *app, const char *folder); // as given to --lessons; may be NULL
void watch_look(App *app, double seconds);      // every frame
void watch_free(Watch *watch);
