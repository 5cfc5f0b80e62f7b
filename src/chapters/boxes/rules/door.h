// A tall figure fetches a key from a chest, and goes through a door to its friend. The scene's map
// is the room, and any of the figure's four boxes can be the one that bumps. Places are in cells.
#pragma once

#include "chapters/boxes/rules/figure_boxes.h"
#include "sim/toy.h"

// Each place is an x and then a y.
typedef enum {
    DOOR_START,
    DOOR_CHEST = DOOR_START + 2,   // the middle of its lower edge
    DOOR_DOOR = DOOR_CHEST + 2,    // the same
    DOOR_FRIEND = DOOR_DOOR + 2,   // the same
    DOOR_TARGET = DOOR_FRIEND + 2, // where the feet want to go
    DOOR_CHOSEN = DOOR_TARGET + 2, // a FigureBox
    DOOR_FEET,
    DOOR_WALKED = DOOR_FEET + 2,
    DOOR_IS_WALKING,
    DOOR_HAS_KEY,
    DOOR_IS_OPEN,
    DOOR_IS_PASSING, // the door is taking the figure through
    DOOR_HAS_MET,
    DOOR_VALUE_COUNT
} DoorValue;

typedef enum { OBSTACLE_WALL, OBSTACLE_CHEST, OBSTACLE_DOOR, OBSTACLE_FRIEND } Obstacle;

// The next pixel of the way, tried against the nearest thing. Both boxes are in whole pixels.
typedef struct {
    Box figure, nearest;
    Obstacle obstacle;
} NextStep;

Vec2 door_place(const Toy *toy, DoorValue place);
Box door_figure_box(const Toy *toy);
bool door_is_wide_enough(const Toy *toy);
NextStep door_next_step(const World *world);
