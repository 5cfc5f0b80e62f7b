// The bar along the top: menu, chapter, page dots, language, and turning the page.
#pragma once

#include "app/app.h"
#include "ui/rows.h"

void top_bar_describe_rest(Rows *rows, void *data); // of the App, for PANEL_TOOLS
void top_bar_show(App *app, Box box);

// A page's dot: blue where we are, a tick where it was won. A tap goes there.
void show_page_dot(App *app, UiId id, Box box, Bookmark place);
const char *say_chapter(App *app, const Chapter *chapter);
