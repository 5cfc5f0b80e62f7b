// Where the user is, so that a reload or the next start goes on there.
#pragma once

#include "app/app.h"

void place_note(App *app); // every frame
// A page that is asked for comes before the stored one, unless this is a reload of that same link.
void place_resume(App *app, const char *asked_page);
// A work, or else a file of the library. False if it is gone.
bool place_fetch(App *app, const char *address, File *file, WorkHold *hold);
