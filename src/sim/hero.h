// What only the hero does: it follows a player, picks things up and enters rooms.
#pragma once

#include "sim/things.h"

void hero_place(World *world, Vec2 at);
void hero_steer(World *world, Steering steering, Vec2 target);
void hero_meet_things(World *world); // each tick, once it has moved

void hero_enter_room(World *world);                 // the peace begins
void hero_take_loot(World *world, Actor *guardian); // if it stands on it
bool hero_is_at(const World *world, ThingKind kind);
