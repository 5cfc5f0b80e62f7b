#include "sim/world.h"

#include "sim/actions.h"
#include "sim/combat.h"
#include "sim/gates.h"
#include "sim/hero.h"
#include "sim/movement.h"
#include "sim/shots.h"
#include "sim/things.h"
#include "sim/walk.h"
#include "sim/wild/needs.h"
#include "sim/wild/wilderness.h"

void world_rebreed(World *world) {
    for (int i = 0; i < world->breed_count; i++) {
        Breed *breed = &world->breeds[i];
        breed->profile = breed_profile(breed, &world->settings);
    }
}

// The same actor as new, at its home. A child may have built a wall there.
static void renew(World *world, Stepper *stepper, Actor *actor, int32_t health) {
    const Actor old = *actor;
    const Map *map = turn_of(world, stepper, actor).map;
    const bool is_blocked = old.is_present && map_stops_feet(map, cell_at(old.home));
    const Vec2 at = is_blocked ? walk_nearest_spot(map, old.home) : old.home;
    *actor = (Actor){
        .at = at,
        .was_at = at,
        .home = at,
        .facing = old.home_facing,
        .was_facing = old.home_facing,
        .home_facing = old.home_facing,
        .breed = old.breed,
        .kind = old.kind,
        .team = old.team,
        .first_corner = old.first_corner,
        .corner_count = old.corner_count,
        .is_present = old.is_present,
        .guardian = old.guardian,
        .gate = old.guardian == GUARDIAN_NONE ? NO_GATE : gate_nearest(world, at),
        .aim = {.strikes_at = TICK_LONG_AGO},
        .state = old.state,
        .health = health,
        .seen_at = world->tick,
        .called_at = TICK_LONG_AGO,
        .hurt_at = TICK_LONG_AGO,
        .struck_at = TICK_LONG_AGO,
        .swung_at = TICK_LONG_AGO,
        .bumped_at = TICK_LONG_AGO,
        .got_up_at = TICK_LONG_AGO,
    };
}

void world_respawn(World *world, Stepper *stepper, Actor *monster) {
    const uint32_t number = (uint32_t)(monster - world->monsters);
    monster->is_present = true;
    things_drop(world, monster);
    renew(world, stepper, monster, (int32_t)stat(world, monster, FIELD_HEALTH));
    monster->random = random_seeded(world->seed, number + MOST_MONSTERS * (uint32_t)world->tick);
    monster->circling = random_below(&monster->random, 2) == 0 ? 1 : -1;
    // Until it has chosen a foe, a companion's target is itself, and it never perceives that.
    monster->target = monster->team == TEAM_HERO ? (int32_t)(monster - world->actors) : 0;
    world->wildlings[number] = (Wildling){0};
    const Turn turn = turn_of(world, stepper, monster);
    if (turn.wild != NULL) {
        needs_start(&turn);
    }
    brain_start(world, stepper, monster);
    gate_update(world, monster->gate);
}

static void take_stock(World *world) {
    world->requirements = 0;
    for (int i = 0; i < world->brain_count; i++) {
        world->requirements |= (uint16_t)world->brains[i].requirements;
    }
    world->has_teams = false;
    for (int i = 0; i < world->monster_count; i++) {
        world->has_teams |= world->monsters[i].team != TEAM_MONSTERS;
    }
}

void world_new_round(World *world, Stepper *stepper) {
    world->round_began_at = world->tick;
    world->wants_new_round = false;
    world->shot_count = 0;
    world->tally.dodges_in_a_row = 0;
    hero_enter_room(world);
    world->tally.alarms = 0;
    world->tally.knocks = 0;
    world->hero.team = TEAM_HERO;
    match_new_round(world);
    things_new_round(world);
    renew(world, stepper, &world->hero, max_int(1, round_int(setting(world, SETTING_HERO_HEALTH))));
    take_stock(world);
    wilderness_new_round(world);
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

// A player and a brain are the two ways to steer an actor.
static void step_hero(World *world, Stepper *stepper) {
    const Turn turn = turn_of(world, stepper, &world->hero);
    world->hero.was_at = world->hero.at;
    if (is_up(&world->hero)) {
        move_as_steered(&turn, setting(world, SETTING_HERO_SPEED));
    }
    hero_meet_things(world);
    if (is_up(&world->hero)) {
        combat_wear(world, stepper, &world->hero);
        combat_bump(world, stepper);
    }
}

static void step_monster(World *world, Stepper *stepper, Actor *monster) {
    monster->was_at = monster->at;
    monster->was_facing = monster->facing;
    if (!is_beaten(monster)) {
        combat_wear(world, stepper, monster);
    }
    const Turn turn = turn_of(world, stepper, monster);
    if (is_match(world) && match_takes_turn(&turn)) {
        return;
    }
    if (!is_beaten(monster)) {
        action_tick(&turn);
        brain_tick(&turn);
    } else if (has_loot(monster)) {
        hero_take_loot(world, monster);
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

// A toy that has set the stage shows the new round early, so the hero may have been sent off in it.
static void begin_wanted_round(World *world, Stepper *stepper) {
    const bool was_staged = world->round_began_at == world->tick - 1;
    const Steering steering = was_staged ? world->hero.steering : STEER_NONE;
    const Vec2 target = world->hero.steered_to;
    world_new_round(world, stepper);
    world_update_toy(world, stepper);
    if (steering != STEER_NONE) {
        hero_steer(world, steering, target);
    }
}

void world_step(World *world, Stepper *stepper) {
    world->tick++;
    if (world->wants_new_round) {
        begin_wanted_round(world, stepper);
    }
    step_hero(world, stepper);
    shots_tick(world, stepper);
    wilderness_tick(world);
    things_tick(world);
    brain_pass_on_news(world);
    crowd_gather(&stepper->crowd, world);
    for (int i = 0; i < world->monster_count; i++) {
        step_monster(world, stepper, &world->monsters[i]);
    }
    crowd_disperse(&stepper->crowd);
    keep_tally(world);
    if (toy_kind(&world->toy)->tick != NULL) {
        toy_kind(&world->toy)->tick(world);
    }
    world_update_toy(world, stepper);
    challenge_tick(world);
}
