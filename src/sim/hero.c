#include "sim/hero.h"

#include "sim/walk.h"

static const float TOUCHING_DISTANCE = 0.55f;
static const float LOOT_SHOWS_FOR = 0.5f; // seconds, before it can be picked up

void hero_respawn(World *world) {
    const Actor old = world->hero;
    const bool is_blocked = old.is_present && map_stops_feet(&world->map, cell_at(old.home));
    const Vec2 at = is_blocked ? walk_nearest_spot(&world->map, old.home) : old.home;
    world->hero = (Actor){
        .at = at,
        .was_at = at,
        .home = at,
        .is_present = old.is_present,
        .health = max_int(1, round_int(setting(world, SETTING_HERO_HEALTH))),
        .swung_at = TICK_LONG_AGO,
        .hurt_at = TICK_LONG_AGO,
        .bumped_at = TICK_LONG_AGO,
    };
}

void hero_steer(World *world, Steering steering, Vec2 target) {
    world->hero.steering = steering;
    world->hero.steered_to = target;
    world->hero.needs_route = true;
}

void hero_place(World *world, Vec2 at) {
    Actor *hero = &world->hero;
    hero->at = at;
    hero->was_at = at;
    hero->is_present = true;
    hero_steer(world, STEER_NONE, at);
}

static float running_speed(const World *world) {
    const float share =
        suffers(world, &world->hero, EFFECT_SLOWED) ? setting(world, SETTING_SLOW_SHARE) : 1;
    return setting(world, SETTING_HERO_SPEED) * share;
}

bool hero_can_hurry(const World *world) {
    return !suffers(world, &world->hero, EFFECT_SLOWED) &&
           !suffers(world, &world->hero, EFFECT_FALLEN);
}

static Vec2 follow_route(World *world, PathFinder *finder) {
    Actor *hero = &world->hero;
    if (hero->needs_route) {
        route_plan(&hero->route, finder, &world->map, hero->at, hero->steered_to);
        hero->needs_route = false;
    }
    const bool hurries = hero->steering != STEER_RUN && hero_can_hurry(world);
    float distance =
        TICK_SECONDS * (hurries ? setting(world, SETTING_HURRY_SPEED) : running_speed(world));
    const bool is_straight = hero->route.count - hero->route.next == 1 && !hero->route.goes_on;
    if (hurries && hero->steering == STEER_CARRY && is_straight) {
        distance = 2 * MAP_MOST_SIDE;
    }
    const Vec2 to = route_follow(&hero->route, finder, &world->map, hero->at, distance);
    if (route_is_finished(&hero->route)) {
        hero->steering = STEER_NONE;
    }
    return to;
}

static Vec2 next_position(World *world, PathFinder *finder) {
    const Actor *hero = &world->hero;
    if (hero->steering == STEER_NONE || !is_up(hero) ||
        suffers(world, &world->hero, EFFECT_FALLEN)) {
        return hero->at;
    }
    if (hero->steering == STEER_PUSH) {
        const float distance = running_speed(world) * TICK_SECONDS;
        return walk_slide(&world->map, hero->at, vec_scale(vec_unit(hero->steered_to), distance));
    }
    return follow_route(world, finder);
}

static bool touches(const Actor *hero, const Thing *thing, ThingKind kind) {
    return thing->kind == kind && !thing->is_taken && is_up(hero) &&
           vec_distance(hero->at, thing->at) <= TOUCHING_DISTANCE;
}

void hero_enter_room(World *world) {
    world->entered_at = world->tick;
    world->has_hero_hit = false;
}

static void touch_things(World *world) {
    for (int i = 0; i < world->thing_count; i++) {
        Thing *thing = &world->things[i];
        const bool enters = touches(&world->hero, thing, THING_DOORWAY);
        if (enters || touches(&world->hero, thing, THING_GEM)) {
            thing->is_taken = true;
            thing->taken_at = world->tick;
        }
        if (enters) {
            hero_enter_room(world);
        }
    }
}

static void pass_gates(World *world) {
    for (int i = 0; i < world->gate_count; i++) {
        Gate *gate = &world->gates[i];
        if (gate->is_open && !gate->was_passed && box_holds(gate->box, world->hero.at)) {
            gate->was_passed = true;
            hero_enter_room(world);
        }
    }
}

void hero_tick(World *world, PathFinder *finder) {
    Actor *hero = &world->hero;
    hero->was_at = hero->at;
    hero->at = next_position(world, finder);
    const Vec2 step = vec_sub(hero->at, hero->was_at);
    if (vec_length(step) > 0) {
        hero->facing = vec_degrees(step);
        hero->walked += min_float(vec_length(step), 0.1f); // carried feet need not keep up
    }
    touch_things(world);
    pass_gates(world);
}

void hero_take_loot(World *world, Actor *guardian) {
    if (is_up(&world->hero) && world->tick - guardian->hurt_at >= ticks_of(LOOT_SHOWS_FOR) &&
        vec_distance(world->hero.at, guardian->at) <= TOUCHING_DISTANCE) {
        guardian->is_looted = true;
        guardian->looted_at = world->tick;
        world->hero.coins +=
            min_int((int)stat(world, guardian, FIELD_COINS), INT32_MAX - world->hero.coins);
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
