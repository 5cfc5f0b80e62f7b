// A body with needs: they grow, it takes fright, and it gets to know the land.
#pragma once

#include "sim/turn.h"

static inline const Wildling *wildling_of(const World *world, const Actor *monster) {
    return &world->wildlings[monster - world->monsters];
}

static inline const Nature *nature_of(const World *world, const Actor *monster) {
    return &world->breeds[monster->breed].nature;
}

// It has noticed a watcher, and has not calmed down yet.
static inline bool is_wary(const World *world, const Actor *monster) {
    return !has_lasted(world, wildling_of(world, monster)->alarmed_at, SETTING_CALM_TIME);
}

// Asleep or underground, it sees nothing.
static inline bool is_blind(const World *world, const Actor *monster) {
    const Deed deed = anyone_has_needs(world) ? wildling_of(world, monster)->deed : DEED_NONE;
    return monster->is_napping || deed == DEED_SLEEP || deed == DEED_TUNNEL;
}

static inline bool is_fighting(const World *world, const Actor *monster) {
    return is_doing(world, monster, ACTION_HUFF) || is_doing(world, monster, ACTION_SHOVE) ||
           is_doing(world, monster, ACTION_FIGHT);
}

bool is_hidden(const World *world, const Actor *monster);
bool is_sheltered(const World *world, const Actor *monster);
bool hero_is_in_earshot(const World *world, Vec2 at);

void needs_start(const Turn *turn);
void take_fright(const Turn *turn, Vec2 threat);
// Reports it, unless it has only just done so.
void make_noise(const Turn *turn, Noise noise);
// Each tick, before its brain looks at the rules: needs grow, and it takes in what is round it.
void needs_feel(const Turn *turn, bool is_deciding);
