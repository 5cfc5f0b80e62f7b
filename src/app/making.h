// The workshop within the app: what it opens, when it saves, and how a creation gets in and out.
#pragma once

#include "app/app.h"

void making_enter(App *app, const Scene *page); // a side of the workshop
void making_frame(App *app);                    // before the page is shown
void making_put_away(App *app);                 // saves what is open, or else holds it

// Work that could not be saved keeps the window open once, to say so.
bool making_stops_closing(const App *app);
void making_warn_of_closing(App *app);

// Each of these goes to the workshop, or puts a problem in the message area.
bool making_open(App *app, const File *file, bool may_overwrite);
void making_start_new(App *app);
void making_start_from_page(App *app);

void making_play(App *app, const char *text); // as a page of its own
void making_copy(App *app);
void making_download(App *app);
