// monsterlab.html itself, of which a teacher can save a copy that carries lessons and languages.
#pragma once

#include "base/memory.h"

#define WEB_PAGE_NAME "monsterlab.html"

// Its whole text. A desktop looks beside the program and among the downloads. May be NULL.
const char *web_page_source(Arena *arena);
// What the running page carries; NULL on a desktop.
const char *web_page_cargo(Arena *arena);
