// Gates, the guardians who keep them, and the loot that those leave.
#pragma once

#include "sim/world.h"

// Gathers the map's gate tiles into blocks. Returns false if they make more than MOST_GATES.
bool gates_find(World *world);
int32_t gate_nearest(const World *world, Vec2 point); // or NO_GATE
bool gate_is_at(const World *world, Cell cell);       // open or not
int gates_open_count(const World *world);
// A gate is open while a plate or a key says so, or once all who keep it are beaten.
void gate_update(World *world, int32_t index);

// The middle of its gate; in a scene with no gate, its home.
Vec2 guardian_post(const World *world, const Actor *guardian);
// It feels a hero near its gate, walls or not.
bool guardian_feels_hero(const World *world, const Actor *guardian);
// Whether `other` is in the guardian's arena: not far, and with no wall or gate to keep it out.
bool guardian_commands(const World *world, PathFinder *finder, const Actor *guardian,
                       const Actor *other);

static inline bool has_loot(const Actor *monster) {
    return monster->guardian != GUARDIAN_NONE && is_beaten(monster) && !monster->is_looted;
}
