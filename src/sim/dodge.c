#include "sim/dodge.h"

#include "sim/attack.h"
#include "sim/walk.h"

enum { DIRECTIONS = 24, STRIDES = 20 };
static const float STRIDE = 0.075f; // cells

const Actor *dodge_threat(const World *world, float seconds) {
    for (int i = 0; i < world->monster_count; i++) {
        const Actor *monster = &world->monsters[i];
        if (attack_is_locked(world, monster) &&
            world->tick - monster->aim.locks_at >= ticks_of(seconds)) {
            return monster;
        }
    }
    return NULL;
}

static int strides_inside(const World *world, const HitZone *zone, Vec2 way) {
    int inside = 0;
    for (int i = 1; i <= STRIDES; i++) {
        inside += zone_holds(&world->map, zone, vec_along(world->hero.at, way, STRIDE * (float)i));
    }
    return inside;
}

Vec2 dodge_spot(const World *world, const Actor *monster) {
    const HitZone zone = attack_zone(world, monster);
    const Vec2 middle = box_centre(map_box(&world->map));
    Vec2 best = world->hero.at;
    float least = INFINITY;
    for (int i = 0; i < DIRECTIONS; i++) {
        const Vec2 way = vec_from_degrees(zone.facing + 360.0f * (float)i / DIRECTIONS);
        const Vec2 spot = vec_along(world->hero.at, way, STRIDE * STRIDES);
        // Of equally quick ways, the one toward the middle leaves room for the next dodge.
        const float cost =
            (float)strides_inside(world, &zone, way) + vec_distance(spot, middle) / MAP_MOST_SIDE;
        if (cost < least && walk_is_clear(&world->map, world->hero.at, spot)) {
            best = spot;
            least = cost;
        }
    }
    return best;
}
