// Feet against walls and water. Every figure's wall box is a square around its position.
#pragma once

#include "sim/map.h"

#define WALK_HALF_WIDTH 0.3f

// Moves one axis at a time, so that nobody sticks or tunnels, however long the step.
// A figure that was put down too close to a wall is not pushed, but gets no closer.
Vec2 walk_slide(const Map *map, Vec2 from, Vec2 step);
// Whether the wall box gets there in a straight line.
bool walk_is_clear(const Map *map, Vec2 from, Vec2 to);
// The spot nearest to `point` where the wall box fits; `point` itself if the map has no floor.
Vec2 walk_nearest_spot(const Map *map, Vec2 point);
// The same, but only among the spots in one floor cell.
Vec2 walk_spot_in_cell(const Map *map, Cell cell, Vec2 point);
