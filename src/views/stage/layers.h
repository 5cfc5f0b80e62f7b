// The stage's layers, from the floor up.
#pragma once

#include "views/stage/camera.h"

void draw_floor(const View *view, const Camera *camera);
void draw_walls(const View *view, const Camera *camera);
void draw_senses(const View *view, const Camera *camera); // cones, rings and danger zones
void draw_marks(const View *view, const Camera *camera);  // homes, things, paths, last-seen spots
void draw_figures(const View *view, const Camera *camera);
void draw_labels(const View *view, const Camera *camera);

// Light text with a dark backing, readable on floor, water and wall. `at` is in pixels.
void draw_caption(const View *view, const Camera *camera, Vec2 at, const char *text, Colour colour);
