#include "sim/zone.h"

// Rounding must not decide about a hero who stands at a lane's very start or end.
static const float LANE_SLACK = 0.001f;

HitZone zone_lane(const Map *map, Vec2 at, float facing, float length, float width) {
    const Vec2 end = vec_along(at, vec_from_degrees(facing), length);
    return (HitZone){ZONE_LANE, at, facing, length * sight_clear_share(map, at, end), width};
}

float zone_along(const HitZone *zone, Vec2 point) {
    return vec_dot(vec_sub(point, zone->at), vec_from_degrees(zone->facing));
}

static Eyes fan_as_eyes(const HitZone *fan) {
    return (Eyes){fan->at, fan->facing, fan->spread, fan->length,
                  fan->spread >= 360 ? fan->length : 0};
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
           fabsf(aside) <= zone->spread / 2;
}

int zone_outline(const Map *map, const HitZone *zone, Vec2 corners[SIGHT_MOST_OUTLINE]) {
    if (zone->shape == ZONE_FAN) {
        const Eyes eyes = fan_as_eyes(zone);
        return sight_outline(map, &eyes, corners);
    }
    const Vec2 ahead = vec_from_degrees(zone->facing);
    const Vec2 aside = vec_scale(vec_across(ahead), zone->spread / 2);
    const Vec2 end = vec_along(zone->at, ahead, zone->length);
    corners[0] = vec_sub(zone->at, aside);
    corners[1] = vec_sub(end, aside);
    corners[2] = vec_add(end, aside);
    corners[3] = vec_add(zone->at, aside);
    return 4;
}
