// What the workshop's cards are made of: tabs, and grids of pictured buttons.
#pragma once

#include "content/edits/monster_edits.h"
#include "ui/rows.h"
#include "ui/typing.h"
#include "views/portrait.h"
#include "views/workshop/workshop.h"

typedef struct {
    const char *label; // in English
    void (*describe)(Rows *rows, const View *view);
} Drawer;

void drawer_show(const View *view, UiId id, Box box, const Drawer *drawer); // with no tab
// A row of tabs, and below it the rows of the open one.
void drawers_show(const View *view, const char *name, Box box, const Drawer *drawers, int count,
                  int *open);

typedef struct {
    Box box;
    int columns, rows;
    float gap;
    int count; // of the parts to draw: 0 while the rows are only being measured
} Grid;

// Each part is at least `size` units wide, and that high.
Grid grid_take(Rows *rows, int count, Vec2 size);

typedef struct {
    Touch touch;
    bool is_chosen;
    Box box;
    Box picture; // the square that is left for the caller to fill
} Pick;

// `label` may be NULL. A chosen one has a frame and a tick.
Pick pick_show(Ui *ui, UiId id, Grid grid, const char *label, bool is_chosen);
// The same at this place in the grid, rather than at that of its id.
Pick pick_show_at(Ui *ui, UiId id, Grid grid, int place, const char *label, bool is_chosen);
void pick_mark(Ui *ui, Pick pick); // draws those again, over a picture that reaches the corner

typedef struct {
    int kind; // the one that is being held or tapped, if `touch` says that any is
    Touch touch;
} KindPick;

// The scene's own kinds come first, and then the species.
KindPick kinds_describe(Rows *rows, const View *view, int chosen, bool with_own);

// The monsters on the map, of which a tap chooses one.
void cast_describe(Rows *rows, const View *view);
// A heading, and a field below it. Returns the new text, or NULL.
const char *field_describe(Rows *rows, UiId id, const char *label, TextField field);

// A row of buttons, of which one is chosen. Returns the one that was tapped, or -1.
int answers_describe(Rows *rows, const View *view, const char *name, Names labels, int chosen);
void option_describe(Rows *rows, const View *view, Option option);

// Says so if there is no room for another of this kind.
bool has_room_for(const View *view, PieceKind kind);
