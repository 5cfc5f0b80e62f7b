#include "sim/senses.h"

#include "sim/gates.h"
#include "sim/hero.h"
#include "sim/wild/creature.h"

Eyes senses_eyes(const World *world, const Actor *monster) {
    Eyes eyes = {.at = monster->at, .facing = monster->facing};
    if (world->wild.is_inhabited && creature_is_blind(world, monster)) {
        return eyes;
    }
    if (is_hunting(world, monster)) {
        // A hunter watches all round, and much farther.
        eyes.view_angle = 360;
        eyes.range_ahead = stat(world, monster, FIELD_GIVE_UP);
        eyes.range_around = eyes.range_ahead;
    } else {
        // A calm monster sees far only inside its cone.
        eyes.view_angle = stat(world, monster, FIELD_VIEW_ANGLE);
        eyes.range_ahead = stat(world, monster, FIELD_AGGRO);
        eyes.range_around = eyes.range_ahead * setting(world, SETTING_SIDE_SIGHT);
    }
    return eyes;
}

static bool has_hero_left(const World *world) {
    return world->progress.outcome == OUTCOME_WON && hero_is_at(world, THING_DOOR);
}

Perception senses_perceive(const World *world, const Actor *monster) {
    const Eyes eyes = senses_eyes(world, monster);
    const bool is_hero_up = is_up(&world->hero) && !has_hero_left(world);
    return (Perception){
        .sight = is_hero_up ? sight_test(&world->map, &eyes, world->hero.at) : SIGHT_TOO_FAR,
        .distance = vec_distance(monster->at, world->hero.at),
        .sight_range = eyes.range_ahead,
        .hearing = stat(world, monster, FIELD_HEARING), // walls do not matter to ears
        .is_hero_up = is_hero_up,
    };
}

void senses_remember(const World *world, Actor *monster, Vec2 hero_at) {
    monster->last_seen = hero_at;
    monster->seen_step = vec(0, 0);
    monster->seen_at = world->tick;
    monster->has_seen = true;
}

void senses_tick(const World *world, Actor *monster, bool is_deciding) {
    const Perception perception = senses_perceive(world, monster);

    // A calm monster looks up only when it decides. A hunter never looks away.
    const bool is_attentive = is_deciding || is_hunting(world, monster);
    const bool feels = monster->guardian != GUARDIAN_NONE && guardian_feels_hero(world, monster);
    if (feels || (is_attentive && perception_notices(perception))) {
        senses_remember(world, monster, world->hero.at);
        monster->seen_step = vec_sub(world->hero.at, world->hero.was_at);
    }

    // Half seeing: near enough, and no wall between, yet not noticed.
    const bool is_in_line = perception.sight == SIGHT_BEHIND || perception_sees(perception);
    monster->glimpse_ticks = is_in_line ? monster->glimpse_ticks + 1 : 0;
}
