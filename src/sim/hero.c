#include "sim/hero.h"

#include "sim/movement.h"

static const float LOOT_SHOWS_FOR = 0.5f; // seconds, before it can be picked up

void hero_steer(World *world, Steering steering, Vec2 target) {
    move_steer(&world->hero, steering, target);
}

void hero_place(World *world, Vec2 at) {
    Actor *hero = &world->hero;
    hero->at = at;
    hero->was_at = at;
    hero->is_present = true;
    hero_steer(world, STEER_NONE, at);
}

static bool touches(const World *world, const Thing *thing, ThingKind kind) {
    return thing->kind == kind && thing_lies(world, thing) && thing_touches(thing, &world->hero);
}

void hero_enter_room(World *world) {
    world->entered_at = world->tick;
    world->has_hero_hit = false;
}

static void touch_things(World *world) {
    for (int i = 0; i < world->thing_count; i++) {
        Thing *thing = &world->things[i];
        const bool enters = touches(world, thing, THING_DOORWAY);
        if (enters || touches(world, thing, THING_GEM)) {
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

void hero_meet_things(World *world) {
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
    return is_at_thing(world, &world->hero, kind);
}
