// Draws a hero or a monster from its rig. A pose says everything, so a figure rewinds for free.
#pragma once

#include "content/formats/rig.h"
#include "ui/draw.h"

typedef struct {
    Vec2 at;                        // on screen
    float cell;                     // pixels to a cell, times the figure's size
    float facing;                   // degrees
    Vec2 look;                      // where the eyes point, on screen; length 0 to 1
    float seconds;                  // for breathing and blinking; differs between figures
    float walked;                   // cells so far, which drives the gait
    float pace;                     // 0 standing to 1 moving
    float wind_up, strike, startle; // each 0 to 1: rearing back, lunging, jumping at "!"
    float lift;                     // pixels above its shadow
    float spin;                     // degrees, whatever the view
    Mood mood;
    float fade;    // 0 solid to 1 invisible
    Colour wash;   // as in Picture
    bool is_small; // one of a crowd
    bool is_asleep;
} Pose;

// With a soft shadow, unless it is small.
void figure_draw(DrawList *list, const Rig *rig, const Pose *pose);
