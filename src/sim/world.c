#include "sim/world.h"

#include "sim/actions.h"
#include "sim/combat.h"
#include "sim/gates.h"
#include "sim/hero.h"
#include "sim/shots.h"
#include "sim/stepper.h"
#include "sim/walk.h"
#include "sim/wild/creature.h"
#include "sim/wild/wilderness.h"

void world_rebreed(World *world) {
    for (int i = 0; i < world->breed_count; i++) {
        Breed *breed = &world->breeds[i];
        breed->profile = breed_profile(breed, &world->settings);
    }
}

void world_respawn(World *world, Stepper *stepper, Actor *monster) {
    const Actor old = *monster;
    // A child may have built a wall on its home.
    const Creature creature = creature_of(world, stepper, monster);
    const bool is_blocked = map_stops_feet(creature.map, cell_at(old.home));
    const Vec2 at = is_blocked ? walk_nearest_spot(creature.map, old.home) : old.home;
    const uint32_t number = (uint32_t)(monster - world->monsters);
    *monster = (Actor){
        .at = at,
        .was_at = at,
        .home = at,
        .facing = old.home_facing,
        .was_facing = old.home_facing,
        .home_facing = old.home_facing,
        .breed = old.breed,
        .kind = old.kind,
        .team = TEAM_MONSTERS,
        .is_present = true,
        .guardian = old.guardian,
        .gate = old.guardian == GUARDIAN_NONE ? NO_GATE : gate_nearest(world, at),
        .aim = {.strikes_at = TICK_LONG_AGO},
        .state = old.state,
        .random = random_seeded(world->seed, number + MOST_MONSTERS * (uint32_t)world->tick),
        .health = (int32_t)stat(world, &old, FIELD_HEALTH),
        .seen_at = world->tick,
        .called_at = TICK_LONG_AGO,
        .hurt_at = TICK_LONG_AGO,
        .struck_at = TICK_LONG_AGO,
    };
    monster->circling = random_below(&monster->random, 2) == 0 ? 1 : -1;
    *creature.self = (Wildling){0};
    if (has_needs(world, monster)) {
        creature_start(&creature);
    }
    brain_start(world, stepper, monster);
    gate_update(world, monster->gate);
}

void world_new_round(World *world, Stepper *stepper) {
    world->round_began_at = world->tick;
    world->wants_new_round = false;
    world->shot_count = 0;
    world->tally.dodges_in_a_row = 0;
    hero_enter_room(world);
    world->tally.alarms = 0;
    hero_respawn(world);
    wilderness_new_round(world);
    for (int i = 0; i < world->thing_count; i++) {
        world->things[i].is_taken = false;
    }
    for (int i = 0; i < world->monster_count; i++) {
        world_respawn(world, stepper, &world->monsters[i]);
    }
    challenge_note_new_round(world);
}

void world_update_toy(World *world, Stepper *stepper) {
    const ToyKind *kind = toy_kind(&world->toy);
    if (kind->update != NULL) {
        kind->update(world);
    }
    if (kind->direct != NULL) {
        kind->direct(world, stepper);
    }
}

void world_start(World *world, Stepper *stepper) {
    world->settings.of[SETTING_LEVEL] = max_int(1, world->breeds[0].level);
    world->settings.of[SETTING_PACK] = world->monster_count;
    world_rebreed(world);
    world_new_round(world, stepper);
    world_update_toy(world, stepper);
}

static void step_monsters(World *world, Stepper *stepper) {
    crowd_gather(&stepper->crowd, world);
    for (int i = 0; i < world->monster_count; i++) {
        Actor *monster = &world->monsters[i];
        monster->was_at = monster->at;
        monster->was_facing = monster->facing;
        if (!is_beaten(monster)) {
            combat_recover(world, monster);
            action_tick(world, stepper, monster);
            brain_tick(world, stepper, monster);
        } else if (has_loot(monster)) {
            hero_take_loot(world, monster);
        }
    }
}

static void keep_tally(World *world) {
    Tally *tally = &world->tally;
    tally->hunters = 0;
    for (int i = 0; i < world->monster_count; i++) {
        tally->hunters += is_hunting(world, &world->monsters[i]);
    }
    if (world->tick % TICKS_PER_SECOND == 0) {
        tally->last_second = tally->this_second;
        tally->this_second = (PathWork){0, 0};
    }
}

void world_step(World *world, Stepper *stepper) {
    world->tick++;
    if (world->wants_new_round) {
        world_new_round(world, stepper);
        world_update_toy(world, stepper);
    }
    hero_tick(world, stepper->finder);
    combat_wear_hero(world, stepper);
    shots_tick(world, stepper);
    wilderness_tick(world);
    step_monsters(world, stepper);
    keep_tally(world);
    if (toy_kind(&world->toy)->tick != NULL) {
        toy_kind(&world->toy)->tick(world);
    }
    world_update_toy(world, stepper);
    challenge_tick(world);
}
