// The program in its window: which page and language are open, and one frame of it all.
#pragma once

#include "app/saving/sharing.h"
#include "app/screens/gallery.h"
#include "content/formats/preferences.h"
#include "content/formats/sequence.h"
#include "platform/screen.h"
#include "platform/storage.h"
#include "ui/notices.h"
#include "views/sounds/sounds.h"
#include "views/workshop/workshop.h"

typedef enum {
    PANEL_NONE,
    PANEL_MENU,
    PANEL_MORE,
    PANEL_TEACHER,
    PANEL_SETTINGS,
    PANEL_PICKER, // makes a teacher's own lesson
    PANEL_GALLERY,
    PANEL_KEYS,
    PANEL_SOURCES, // where a page's texts are in the catalogue
} Panel;

// A file of the user's own, as a list shows it.
typedef struct {
    const char *title;
    File file;
} OwnFile;

typedef struct {
    OwnFile *all;
    int count;
} OwnFiles;

typedef struct {
    Arena arena; // of the two lists
    OwnFiles lessons, creations;
    Arena draft_arena; // of the stops and their titles
    Stop stops[MOST_PAGES_IN_A_CHAPTER];
    const char *titles[MOST_PAGES_IN_A_CHAPTER];
    int stop_count, chosen;
} Picker;

// The lessons folder and the open file, which are read again when they are saved.
typedef struct {
    bool is_on;
    const char *folder; // as given to --lessons; may be NULL
    uint64_t stamp;
    uint64_t refused_edit; // the version of `file` on disk, while that is broken
    double due;            // the next look
    struct Edition *own;   // the libraries that were read since the start, the newest first
    Arena scenes[2];       // of what was read from `file`, and from the file before
    Arena arena;           // of `file`
    File file;             // the scene or lesson from outside that is open; has no bytes if none is
} Watch;

typedef struct App {
    Library *library;
    Screen *screen;
    Ui ui;
    Words words;
    Lab lab;
    Sounds sounds;
    Bookmark place; // has no chapter while a scene file is open
    int language;
    Panel panel;
    bool is_over_menu; // the panel is a sheet that closes to the menu

    Storage storage; // saves nothing until `keeping_start`
    Remembered remembered;
    bool is_keeping; // `remembered` follows its file
    Preferences preferences;
    bool forbids_sound, forbids_quitting;
    bool is_presenting, was_full, is_blank;
    Picker picker;
    Watch watch;
    Workshop workshop;
    Shelf shelf;
    Gallery gallery;
    double saved_at;
    uint64_t warned_of; // the unsaved version that has stopped a close once

    double won_at;    // on the clock of the frames
    bool had_won;     // in the frame before
    bool was_running; // in the frame before
} App;

// Opens on the first page, and touches no file. The library and the screen stay the caller's.
void app_init(App *app, Library *library, Screen *screen, int language);
void app_free(App *app);

void app_go(App *app, Bookmark place); // does nothing without a chapter
void app_open_scene(App *app, const Scene *scene);
void app_run_scene(App *app, const Scene *scene); // leaves the place and the panels as they are
void app_set_language(App *app, int language);
void app_pick_language(App *app, int language); // and remembers it
void app_open_panel(App *app, Panel panel);     // or closes it, if it is open
void app_set_presenting(App *app, bool is_presenting);
bool app_has_star(const App *app, const Scene *scene);

// Fills the draw list for a screen of `size`, with `passed` seconds more in the world.
void app_describe(App *app, Vec2 size, double seconds, float passed);
// Takes the input, lets time pass up to `seconds`, and paints. Returns whether anything moves.
bool app_frame(App *app, double seconds);

static inline View app_view(App *app) {
    return (View){&app->ui, &app->words, &app->lab};
}

static inline Sharer app_sharer(App *app) {
    return (Sharer){app->screen, &app->ui, &app->words};
}

static inline SceneContext app_scene_context(const App *app) {
    return library_context(app->library, NULL);
}

static inline bool app_shows_menu(const App *app) {
    return app->panel == PANEL_MENU || app->panel == PANEL_PICKER || app->panel == PANEL_GALLERY ||
           app->is_over_menu;
}
