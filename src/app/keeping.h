// Stars and settings on their way to and from their file. Each change is made to what the file
// holds at that moment, so two windows add up their stars.
#pragma once

#include "app/app.h"

#define REMEMBERED_FILE "remembered.yaml"

// Takes over the settings that were saved. A file that cannot be read is never written.
void keeping_start(App *app, Storage storage);
void keeping_refresh(App *app); // fetches the stars of other windows

void keep_star(App *app, const char *page_id);
void keep_preferences(App *app);
void keep_no_stars(App *app);
