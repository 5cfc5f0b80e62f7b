#include "sim/zone.h"

#include <string.h>

// Rounding must not decide about a hero who stands at a lane's very start or end.
static const float LANE_SLACK = 0.001f;
static const float EDGE_STEP = 0.15f; // cells, between the points of a drawn lane

HitZone zone_lane(const Map *map, Vec2 at, float facing, float length, float width,
                  unsigned stops) {
    const Vec2 end = vec_along(at, vec_from_degrees(facing), length);
    return (HitZone){ZONE_LANE, at,   facing, length * sight_first_wall(map, at, end, stops).share,
                     width,     stops};
}

float zone_along(const HitZone *zone, Vec2 point) {
    return vec_dot(vec_sub(point, zone->at), vec_from_degrees(zone->facing));
}

static Eyes fan_as_eyes(const HitZone *fan) {
    return (Eyes){
        fan->at,   fan->facing, fan->spread, fan->length, fan->spread >= 360 ? fan->length : 0,
        fan->stops};
}

bool zone_holds(const Map *map, const HitZone *zone, Vec2 point) {
    if (zone->shape == ZONE_FAN) {
        const Eyes eyes = fan_as_eyes(zone);
        return sight_test(map, &eyes, point) == SIGHT_SEEN;
    }
    const float along = zone_along(zone, point);
    const float aside =
        vec_dot(vec_sub(point, zone->at), vec_across(vec_from_degrees(zone->facing)));
    return along >= -LANE_SLACK && along <= zone->length + LANE_SLACK &&
           fabsf(aside) <= zone->spread / 2 && line_is_clear(map, zone->at, point, zone->stops);
}

// Pulls each point of the strip's edge back to where the line to it is stopped. With nothing in the
// way, four corners say it all.
static int cut_strip(const Map *map, const HitZone *zone, const Vec2 strip[4], Vec2 *corners) {
    int count = 0;
    bool is_cut = false;
    for (int side = 0; side < 3; side++) {
        const float length = vec_distance(strip[side], strip[side + 1]);
        const int steps = clamp_int((int)(length / EDGE_STEP), 1, SIGHT_MOST_OUTLINE / 4);
        for (int i = 0; i <= steps; i++) {
            const Vec2 point = vec_mix(strip[side], strip[side + 1], (float)i / (float)steps);
            const float share = sight_first_wall(map, zone->at, point, zone->stops).share;
            corners[count] = vec_mix(zone->at, point, share);
            is_cut |= vec_distance(corners[count++], point) > EDGE_STEP / 4;
        }
    }
    if (!is_cut) {
        memcpy(corners, strip, 4 * sizeof *strip);
    }
    return is_cut ? count : 4;
}

int zone_outline(const Map *map, const HitZone *zone, Vec2 corners[SIGHT_MOST_OUTLINE]) {
    if (zone->shape == ZONE_FAN) {
        const Eyes eyes = fan_as_eyes(zone);
        return sight_outline(map, &eyes, corners);
    }
    const Vec2 ahead = vec_from_degrees(zone->facing);
    const Vec2 aside = vec_scale(vec_across(ahead), zone->spread / 2);
    const Vec2 end = vec_along(zone->at, ahead, zone->length);
    const Vec2 strip[] = {vec_sub(zone->at, aside), vec_sub(end, aside), vec_add(end, aside),
                          vec_add(zone->at, aside)};
    return cut_strip(map, zone, strip, corners);
}
