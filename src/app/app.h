// The program in its window: which page and language are open, and one frame of it all.
#pragma once

#include "content/library.h"
#include "platform/screen.h"
#include "views/view.h"

typedef enum { PANEL_NONE, PANEL_MENU, PANEL_MORE, PANEL_TEACHER, PANEL_KEYS } Panel;

typedef struct {
    const Library *library;
    Screen *screen;
    Ui ui;
    Words words;
    Lab lab;
    Bookmark place; // has no chapter while a scene file is open
    int language;
    Panel panel;
    const char **stars; // the ids of the pages that were won
    int star_count, star_capacity;
    double won_at;    // on the clock of the frames
    bool had_won;     // in the frame before
    bool was_running; // in the frame before
} App;

// Opens on the first page. The library and the screen stay the caller's.
void app_init(App *app, const Library *library, Screen *screen, int language);
void app_free(App *app);

void app_go(App *app, Bookmark place); // does nothing without a chapter
void app_open_scene(App *app, const Scene *scene);
void app_set_language(App *app, int language);
void app_open_panel(App *app, Panel panel);
bool app_has_star(const App *app, const Scene *scene);

// Fills the draw list for a screen of `size`, with `passed` seconds more in the world.
void app_describe(App *app, Vec2 size, double seconds, float passed);
// Takes the input, lets time pass up to `seconds`, and paints. Returns whether anything moves.
bool app_frame(App *app, double seconds);

static inline View app_view(App *app) {
    return (View){&app->ui, &app->words, &app->lab};
}
