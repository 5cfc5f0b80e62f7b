// Files from outside: opening one, and following it and the lessons folder as they are saved.
#pragma once

#include "app/app.h"

// Like `open_library`, but a broken catalogue gives way to the built-in one, or to English.
// `problem` then tells of it; otherwise its text is empty.
bool open_library_despite_catalogues(const char *folder, Library *library, Problem *problem);

void watch_start(App *app, const char *folder); // as given to --lessons; may be NULL
void watch_report(App *app, const Problem *problem);
void watch_look(App *app, double seconds); // every frame
void watch_free(Watch *watch);

void app_tell_unopened(App *app, const Problem *problem);
// A scene, or a teacher's own lesson. A problem goes to the message area, and the page stays.
void app_open_or_tell(App *app, const File *file);
void app_open_dropped(App *app, const char *path);
