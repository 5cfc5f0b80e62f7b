// What pointers and keys do on the stage.
#pragma once

#include "views/stage/camera.h"

// Call before the world moves on, so that a drag shows in the same frame.
void stage_handle(const View *view, const Camera *camera);
// The cell that Enter would paint, while the keyboard is on the stage.
void stage_draw_pointing(const View *view, const Camera *camera);
void stage_draw_cursor(const View *view, const Camera *camera);
