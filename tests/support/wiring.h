// A user at the brain editor's diagram.
#pragma once

#include "builder.h"
#include "check.h"
#include "stage_user.h"
#include "views/brain/desk.h"

// The spider's states, and the one that it is given on moods/flee.
enum { IDLE, WALK, ALERT, CHASE, ATTACK, SEARCH, HOME, FLEE, SPIDER_RULES = 14 };

extern int wiring_gestures; // presses of the button or a finger

const BrainFile *wiring_brain(User *user);
const Brain *wiring_table(User *user);
Vec2 wiring_middle(const User *user, UiId id);
void wiring_taps(User *user, UiId id);
void wiring_closes_sheet(User *user);
void wiring_adds_state(User *user, Action action);
void wiring_drags(User *user, UiId from, Vec2 to);
void wiring_enters(User *user, UiId id);
Vec2 wiring_empty_spot(const User *user);
User *wiring_with_flee_when(Sense sense);
