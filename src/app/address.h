// The address follows the page, and the page follows the address: links, Back and Forward.
#pragma once

#include "app/app.h"

// Does what the address asks that the page was opened with. Nothing happens on a desktop.
void address_start(App *app);
void address_take_arrival(App *app); // before a frame
void address_follow(App *app);       // after it

// Goes where a link leads, and heeds none of its options. What it carries joins the works.
void app_open_link(App *app, const char *text);
// To what is shown. NULL if that is too large for a link.
const char *link_to_here(App *app, const char *base, Arena *arena);
