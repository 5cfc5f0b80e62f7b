// The names, the score and the clock above the stage of a match.
#pragma once

#include "views/stage/camera.h"

float least_scoreboard_room(const View *view); // 0 outside a match
// The whole field, with room left above it for the scoreboard.
Camera camera_below_scoreboard(const View *view, Box room);
void scoreboard_show(const View *view, const Camera *camera); // and at the end, who has won
