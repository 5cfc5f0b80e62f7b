// The stage's layers, from the floor up.
#pragma once

#include "views/figure.h"
#include "views/stage/camera.h"

void draw_floor(const View *view, const Camera *camera);
void draw_walls(const View *view, const Camera *camera);
void draw_senses(const View *view, const Camera *camera); // cones and rings
void draw_telegraphs(const View *view, const Camera *camera);
void draw_gates(const View *view, const Camera *camera); // and the guardians' loot
void draw_marks(const View *view, const Camera *camera); // homes, things, paths, last-seen spots
void draw_figures(const View *view, const Camera *camera);
void draw_shots(const View *view, const Camera *camera);
void draw_effects(const View *view, const Camera *camera); // splashes, flames, frost and peace
void draw_aims(const View *view, const Camera *camera);    // where shooters aim, and when they lock
void draw_labels(const View *view, const Camera *camera);

// Light text with a dark backing, readable on floor, water and wall. `at` is in pixels.
void draw_caption(const View *view, const Camera *camera, Vec2 at, const char *text, Colour colour);

// What makes a monster a guardian: a ring below it, its skin, and a crown or a star above it.
void draw_guardian(const View *view, const Rig *rig, const Pose *pose, Guardian guardian);

static inline const AttackNote *attack_note(const View *view, const Attack *attack) {
    return &view->lab->scene->bestiary->attacks.all[attack->note];
}

// The clock of all that moves only for show, which stands still on a calm stage.
static inline float idle_seconds(const View *view) {
    return view->ui->comfort.is_calm ? 0 : lab_seconds(view->lab);
}
