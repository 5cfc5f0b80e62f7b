// The stage: the world as a picture, and the buttons that lie on it.
#pragma once

#include "views/stage/camera.h"

void stage_draw(const View *view, const Camera *camera); // only the picture
// For `camera_close_up`. The corners are rounded off in the colour that lies `around` the stage.
void stage_draw_cut_out(const View *view, const Camera *camera, Colour around);
void stage_show(const View *view, const Camera *camera);
