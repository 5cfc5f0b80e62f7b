// The bar along the top: menu, chapter, page dots, language, and turning the page.
#pragma once

#include "app/app.h"

void top_bar_show(App *app, Box box);

// A page's dot: blue where we are, a tick where it was won.
void draw_page_dot(App *app, Vec2 centre, Bookmark place, bool is_lit);
const char *say_chapter(App *app, const Chapter *chapter);
