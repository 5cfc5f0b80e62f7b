#include "platform/cells.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

void cells_free(Cells *cells) {
    free(cells->cells);
}

void cells_forget(Cells *cells) {
    cells->width = -1;
}

static int cells_in(int pixels) {
    return (pixels + CELL_SIZE - 1) / CELL_SIZE;
}

void cells_begin(Cells *cells, int width, int height) {
    if (width != cells->width || height != cells->height) {
        free(cells->cells);
        const size_t count = (size_t)cells_in(width) * (size_t)cells_in(height);
        *cells = (Cells){memory_zeroed(count * sizeof(Cell)), width, height, cells_in(width),
                         cells_in(height)};
    }
    // New cells were 0 before, so they differ even from one that nothing is drawn on.
    for (int i = 0; i < cells->columns * cells->rows; i++) {
        cells->cells[i] = (Cell){.now = 1, .before = cells->cells[i].now, .last_op = -1};
    }
}

static Area cell_area(const Cells *cells, int column, int row) {
    const int x = column * CELL_SIZE;
    const int y = row * CELL_SIZE;
    return (Area){x, y, min_int(x + CELL_SIZE, cells->width),
                  min_int(y + CELL_SIZE, cells->height)};
}

static void mark_cell(Cell *cell, Area area, const Mark *mark) {
    if (area_holds(mark->solid, area)) {
        cell->now = mark->colour;
    } else if (!area_holds(mark->hole, area)) {
        // Two pieces of one stroke do not look like the same two in strokes of their own.
        const uint64_t fingerprint = mark->fingerprint + (cell->last_op == mark->op);
        cell->now = hash_bytes(cell->now, &fingerprint, sizeof fingerprint);
        cell->last_op = mark->op;
    }
}

void cells_mark(Cells *cells, const Mark *mark) {
    for (int row = mark->area.y0 / CELL_SIZE; row < cells_in(mark->area.y1); row++) {
        for (int column = mark->area.x0 / CELL_SIZE; column < cells_in(mark->area.x1); column++) {
            mark_cell(&cells->cells[row * cells->columns + column], cell_area(cells, column, row),
                      mark);
        }
    }
}

bool cells_next_changed(const Cells *cells, Area *strip) {
    const int row = strip->y0 / CELL_SIZE;
    const Cell *cell = &cells->cells[(ptrdiff_t)row * cells->columns];
    int first = cells_in(strip->x1);
    while (first < cells->columns && cell[first].now == cell[first].before) {
        first++;
    }
    const int stop = min_int(first + STRIP_WIDTH / CELL_SIZE, cells->columns);
    int end = first;
    while (end < stop && cell[end].now != cell[end].before) {
        end++;
    }
    *strip = cell_area(cells, end - 1, row);
    strip->x0 = first * CELL_SIZE;
    return end > first;
}
