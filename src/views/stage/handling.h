// What pointers and keys do on the stage.
#pragma once

#include "views/stage/camera.h"

// The cell that a tool is at, which the arrow keys move.
typedef struct {
    Cell cell;
    bool is_placed, is_shown;
} StageCursor;

StageCursor *stage_cursor(Lab *lab);

// Call before the world moves on, so that a drag shows in the same frame.
void stage_handle(const View *view, const Camera *camera);
void stage_draw_pointing(const View *view, const Camera *camera);
// The cell that Enter would paint, while the keyboard is on the stage.
void stage_draw_cursor(const View *view, const Camera *camera);
