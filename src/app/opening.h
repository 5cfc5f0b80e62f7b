// Opens a file from outside: a scene, or a teacher's own lesson.
#pragma once

#include "app/app.h"

// A scene that stands alone has no chapter.
typedef struct {
    Bookmark place;
    const Scene *scene; // NULL after a problem
} Spot;

// The page with this id, or else the one with this number.
Spot spot_in(const Chapter *chapter, int page, const char *page_id);
Spot read_spot(Library *library, const File *file, int page, Problem *problem);
void watch_hold_file(Watch *watch, const File *file); // keeps a copy, to notice its next save

void app_tell_unopened(App *app, const Problem *problem);
// A problem goes to the message area, and the page stays.
void app_open_or_tell(App *app, const File *file);
void app_open_dropped(App *app, const char *path);
