// The hero's moves, and the things that it picks up.
#pragma once

#include "sim/world.h"

void hero_respawn(World *world);
void hero_place(World *world, Vec2 at);
void hero_steer(World *world, Steering steering, Vec2 target);
void hero_tick(World *world, PathFinder *finder);

bool hero_can_hurry(const World *world);            // not while slowed or knocked over
void hero_enter_room(World *world);                 // the peace begins
void hero_take_loot(World *world, Actor *guardian); // if it stands on it
bool hero_is_at(const World *world, ThingKind kind);
int things_left(const World *world, ThingKind kind);
