// The actions of companions and guards. Each `plan_` picks a goal, at the start and at decisions.
#pragma once

#include "sim/turn.h"

#define DANCE_TURN 480.0f // degrees a second

bool is_at_home(const World *world, const Actor *actor); // in a match, anywhere in its nest
void head_for(const Turn *turn, Vec2 goal);              // plans anew only if it has to

bool nap(const Turn *turn);
bool dance(const Turn *turn);

void begin_patrol(const Turn *turn);
void plan_patrol(const Turn *turn);
bool patrol(const Turn *turn);

void plan_following(const Turn *turn);
bool follow(const Turn *turn);

void plan_fetching(const Turn *turn);
bool fetch_thing(const Turn *turn);
void plan_homecoming(const Turn *turn);
bool bring_home(const Turn *turn);
bool heal(const Turn *turn);

void plan_to_door(const Turn *turn);
bool go_to_door(const Turn *turn);
void plan_to_plate(const Turn *turn);
bool go_to_plate(const Turn *turn);

void plan_cover(const Turn *turn);
bool take_cover(const Turn *turn);
bool dodge(const Turn *turn);
