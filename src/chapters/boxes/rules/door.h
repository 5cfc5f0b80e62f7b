// A tall figure fetches a key from a chest, and goes through a door to its friend. The scene's map
// is the room, and any of the figure's four boxes can be the one that bumps. Places are in cells.
#pragma once

#include "chapters/boxes/rules/figure_boxes.h"
#include "sim/toy.h"

typedef struct {
    Vec2 start, feet, target; // where the feet begin, are, and want to go
    Vec2 chest, door, fox;    // the middle of the lower edge of each
    FigureBox chosen;
    float box_height; // of the chosen one, in pixels
    float walked;
    unsigned misfit_bits; // one for each box that has been too tall
    int misfits;
    bool is_too_tall; // the figure is stuck where its feet alone would get on
    bool is_walking, has_key, is_open, has_met;
    bool is_passing; // the door is taking the figure through
} DoorRoom;

typedef enum { OBSTACLE_WALL, OBSTACLE_CHEST, OBSTACLE_DOOR, OBSTACLE_FRIEND } Obstacle;

// The next pixel of the way, tried against the nearest thing. Both boxes are in whole pixels.
typedef struct {
    Box figure, nearest;
    Obstacle obstacle;
} NextStep;

Box door_figure_box(const DoorRoom *toy);
bool door_is_wide_enough(const DoorRoom *toy);
NextStep door_next_step(const World *world);
