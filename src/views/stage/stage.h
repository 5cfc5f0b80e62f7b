// The stage: the world as a picture, and the buttons that lie on it.
#pragma once

#include "views/stage/camera.h"

void stage_draw(const View *view, const Camera *camera); // only the picture
void stage_show(const View *view, const Camera *camera);
