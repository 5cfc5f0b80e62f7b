// The screens and sheets that lie over the page, as a stack: closing one shows the one before.
#pragma once

#include <stdbool.h>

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
    PANEL_NEW_CLASS,
    PANEL_EMPTY_BIN,
    PANEL_COMPANION,
    PANEL_TEACHERS, // their place in the menu
    PANEL_PLAN,
    PANEL_MY_WORK,
    PANEL_WHOSE_WORK, // asks about a file of "My work" that came unasked
    PANEL_CLASS,
    PANEL_PUPIL,
    PANEL_VISIT, // to a child's brain or world
    PANEL_TOOLS, // what a narrow top bar has no room for
    PANEL_TEAM,  // saves the child's team as a file
    PANEL_FILES, // the program's own file picker
    PANEL_LANGUAGES,
    PANEL_REMOVE_LANGUAGE,
    PANEL_HAND_OUT,
    PANEL_QR_CODE,
    PANEL_WEB_ADDRESS,
    PANEL_COUNT
} Panel;

// All zero shows the page.
typedef struct {
    Panel open[PANEL_COUNT]; // each at most once, the top one last
    int count;
} Panels;

// In English. NULL for a sheet, which lies over the page and does not take its place.
const char *screen_title(Panel panel);

Panel panels_top(const Panels *panels);
Panel panels_screen(const Panels *panels); // the highest that takes the place of the page, if any
void panels_open(Panels *panels, Panel panel); // goes back to it if it is open already
void panels_close_top(Panels *panels);
