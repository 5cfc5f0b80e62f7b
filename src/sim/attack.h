// An attack from wind-up to strike. The attacks themselves are in lessons/attacks.yaml.
#pragma once

#include "sim/turn.h"

static inline const Attack *attack_of(const World *world, const Actor *monster) {
    return &world->breeds[monster->breed].attacks.each[monster->aim.attack];
}

static inline bool is_attacking(const World *world, const Actor *monster) {
    return is_doing(world, monster, ACTION_ATTACK) || is_doing(world, monster, ACTION_SHOVE) ||
           is_doing(world, monster, ACTION_FIGHT);
}

// Its zone is on the floor: it is winding up, or in the middle of a ram or a leap.
static inline bool attack_is_coming(const World *world, const Actor *monster) {
    return is_attacking(world, monster) && world->tick < monster->aim.strikes_at;
}

static inline bool attack_is_locked(const World *world, const Actor *monster) {
    return attack_is_coming(world, monster) && world->tick >= monster->aim.locks_at;
}

// What a blow of its own body cannot cross: whatever stops its eyes or its feet.
static inline unsigned blow_stops(const World *world, const Actor *actor) {
    return STOPS_EYES | (body_of(world, actor) == BODY_SWIMMER ? STOPS_SWIMMERS : STOPS_WALKERS);
}

// Whether any of its attacks would get to `point`.
bool attack_reaches(const World *world, const Actor *monster, Vec2 point);
float attack_longest_reach(const World *world, const Actor *monster);
// All that the attack under way can hit, and nothing else.
HitZone attack_zone(const World *world, const Actor *monster);

void attack_begin(const Turn *turn);
void attack_tick(const Turn *turn);
