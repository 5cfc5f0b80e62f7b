// Finds what changed between two frames: each cell of the screen keeps a fingerprint of all that
// was drawn on it. All zero is a grid with no cells yet.
#pragma once

#include "platform/strip.h"

#include <stddef.h>

enum { CELL_SIZE = STRIP_HEIGHT };

typedef struct {
    uint64_t now, before;
    int last_op;
    int cover;   // the last op that hides all before it here, or -1
    int winding; // these two are for `cells_mark_polygon`, which leaves them zero again
    bool is_crossed;
} ScreenCell;

typedef struct {
    ScreenCell *cells;
    int width, height; // of the screen
    int columns, rows;
} Cells;

// Something that is drawn, or one piece of it.
typedef struct {
    int op;
    uint64_t fingerprint;
    PixelArea area;  // within the screen, and not empty
    PixelArea hole;  // where it leaves the pixels alone
    PixelArea solid; // where it hides all that came before, with nothing but `colour`
    Colour colour;
} Mark;

void cells_free(Cells *cells);
void cells_begin(Cells *cells, int width, int height);
void cells_mark(Cells *cells, const Mark *mark);
// Cells that lie wholly within the polygon get `inside` for a fingerprint, and those wholly outside
// get nothing. So when a large polygon moves, only its edges are painted again.
void cells_mark_polygon(Cells *cells, const Mark *mark, uint64_t inside, const Vec2 *corners,
                        int count);
void cells_forget(Cells *cells); // in the next frame, all of them count as changed

// Moves `strip` on to the next changed cells in its row, and returns false after the last. Begin
// with an area that has no width.
bool cells_next_changed(const Cells *cells, PixelArea *strip);
// Takes from both ends of a part of such a strip the cells in which a later op hides this one. The
// empty screen is op -1.
PixelArea cells_unhidden(const Cells *cells, PixelArea part, int op);
