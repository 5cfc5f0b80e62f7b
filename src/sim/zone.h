// A patch of floor that an attack can hit. The stage draws this very shape as the telegraph.
#pragma once

#include "sim/sight.h"

typedef enum {
    ZONE_FAN,  // a slice of a disc, or all of it, cut by walls
    ZONE_LANE, // a straight strip, less what lies round a corner
} ZoneShape;

typedef struct {
    ZoneShape shape;
    Vec2 at;
    float facing, length;
    float spread;   // a fan's angle in degrees, or a lane's width
    uint32_t stops; // it gets past no tile with one of these STOPS_ bits
} HitZone;

// It ends early where its middle line is stopped.
HitZone zone_lane(const Map *map, Vec2 at, float facing, float length, float width, unsigned stops);
bool zone_holds(const Map *map, const HitZone *zone, Vec2 point);
float zone_along(const HitZone *zone, Vec2 point); // how far ahead of the zone's start
// Returns the number of corners.
int zone_outline(const Map *map, const HitZone *zone, Vec2 corners[SIGHT_MOST_OUTLINE]);
