#include "sim/hero.h"

#include "sim/walk.h"

static const float TOUCHING_DISTANCE = 0.55f;

void hero_respawn(World *world) {
    const Hero old = world->hero;
    const bool is_blocked = old.is_present && map_stops_feet(&world->map, cell_at(old.start));
    const Vec2 at = is_blocked ? walk_nearest_spot(&world->map, old.start) : old.start;
    world->hero = (Hero){
        .at = at,
        .was_at = at,
        .start = at,
        .is_present = old.is_present,
        .health = max_int(1, round_int(setting(world, SETTING_HERO_HEALTH))),
        .swung_at = TICK_LONG_AGO,
        .hurt_at = TICK_LONG_AGO,
    };
}

void hero_steer(World *world, Steering steering, Vec2 target) {
    world->hero.steering = steering;
    world->hero.target = target;
    world->hero.needs_route = true;
}

void hero_place(World *world, Vec2 at) {
    Hero *hero = &world->hero;
    hero->at = at;
    hero->was_at = at;
    hero->is_present = true;
    hero_steer(world, STEER_NONE, at);
}

static Vec2 follow_route(World *world, PathFinder *finder) {
    Hero *hero = &world->hero;
    if (hero->needs_route) {
        route_plan(&hero->route, finder, &world->map, hero->at, hero->target);
        hero->needs_route = false;
    }
    float distance =
        TICK_SECONDS *
        setting(world, hero->steering == STEER_RUN ? SETTING_HERO_SPEED : SETTING_HURRY_SPEED);
    const bool is_straight = hero->route.count - hero->route.next == 1 && !hero->route.goes_on;
    if (hero->steering == STEER_CARRY && is_straight) {
        distance = 2 * MAP_MOST_SIDE;
    }
    const Vec2 to = route_follow(&hero->route, finder, &world->map, hero->at, distance);
    if (route_is_finished(&hero->route)) {
        hero->steering = STEER_NONE;
    }
    return to;
}

static Vec2 next_position(World *world, PathFinder *finder) {
    const Hero *hero = &world->hero;
    if (hero->steering == STEER_NONE || !hero_is_up(hero)) {
        return hero->at;
    }
    if (hero->steering == STEER_PUSH) {
        const float distance = setting(world, SETTING_HERO_SPEED) * TICK_SECONDS;
        return walk_slide(&world->map, hero->at, vec_scale(vec_unit(hero->target), distance));
    }
    return follow_route(world, finder);
}

static bool touches(const Hero *hero, const Thing *thing, ThingKind kind) {
    return thing->kind == kind && !thing->is_taken && hero_is_up(hero) &&
           vec_distance(hero->at, thing->at) <= TOUCHING_DISTANCE;
}

void hero_tick(World *world, PathFinder *finder) {
    Hero *hero = &world->hero;
    hero->was_at = hero->at;
    hero->at = next_position(world, finder);
    const Vec2 step = vec_sub(hero->at, hero->was_at);
    if (vec_length(step) > 0) {
        hero->facing = vec_degrees(step);
        hero->walked += min_float(vec_length(step), 0.1f); // carried feet need not keep up
    }
    for (int i = 0; i < world->thing_count; i++) {
        if (touches(hero, &world->things[i], THING_GEM)) {
            world->things[i].is_taken = true;
            world->things[i].taken_at = world->tick;
        }
    }
}

bool hero_is_at(const World *world, ThingKind kind) {
    for (int i = 0; i < world->thing_count; i++) {
        if (touches(&world->hero, &world->things[i], kind)) {
            return true;
        }
    }
    return false;
}

int things_left(const World *world, ThingKind kind) {
    int count = 0;
    for (int i = 0; i < world->thing_count; i++) {
        count += world->things[i].kind == kind && !world->things[i].is_taken;
    }
    return count;
}
