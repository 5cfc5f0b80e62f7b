// The goals that a child can pick for a challenge, and what each needs on the map.
// Shown: where a child picks a goal (short), and as advice below. Goals also show in the challenge.
#include "views/workshop/goal_offers.h"

#include "sim/wild/props.h"

static bool has_thing(const World *world, ThingKind kind) {
    bool has_it = false;
    for (int i = 0; i < world->thing_count; i++) {
        has_it |= world->things[i].kind == kind;
    }
    return has_it;
}

static bool has_door(const World *world) {
    return has_thing(world, THING_DOOR);
}

static bool has_gem(const World *world) {
    return has_thing(world, THING_GEM);
}

static bool has_well(const World *world) {
    return has_thing(world, THING_WELL);
}

static bool has_monster(const World *world) {
    return world->monster_count > 0;
}

static bool has_kept_gate(const World *world) {
    bool has_guardian = false;
    for (int i = 0; i < world->monster_count; i++) {
        has_guardian |= world->monsters[i].guardian != GUARDIAN_NONE;
    }
    return has_guardian && world->gate_count > 0;
}

static bool has_baited_trap(const World *world) {
    bool has_shy = false;
    for (int i = 0; i < world->monster_count; i++) {
        has_shy |= brain_requires(brain_of(world, &world->monsters[i]), REQUIRES_NEEDS);
    }
    const Prop *bait = prop_newest(world, PROP_BAIT);
    return has_shy && bait != NULL && prop_trap_at(world, whole_cell(bait->cell)) != NULL;
}

static const char NO_MONSTER[] = TRANSLATABLE("Put a monster on the map.");

const GoalOffer GOAL_OFFERS[GOAL_OFFER_COUNT] = {
    {TRANSLATABLE("Reach the door"), "at_door", "things/door", THING_DOOR, false, 0, has_door,
     TRANSLATABLE("Put a door on the map.")},
    {TRANSLATABLE("Get all gems"), "gems_left == 0", "things/gem", THING_GEM, false, 0, has_gem,
     TRANSLATABLE("Put a gem on the map.")},
    {TRANSLATABLE("Beat a monster"), "beaten", "things/sword", NO_THING, true, 0, has_monster,
     NO_MONSTER},
    {TRANSLATABLE("Open a gate"), "gates_open > 0", "things/gate-shut", NO_THING, true, 0,
     has_kept_gate, TRANSLATABLE("Put a gate and a guardian on the map.")},
    {TRANSLATABLE("Dodge 3 times"), "dodges_in_a_row >= 3", "things/fireball", NO_THING, false, 0,
     has_monster, NO_MONSTER},
    {TRANSLATABLE("10 s of chase"), "hunters > 0", "things/flag", NO_THING, false, 10, has_monster,
     NO_MONSTER},
    {TRANSLATABLE("Find the well"), "at_well", "things/well", THING_WELL, false, 0, has_well,
     TRANSLATABLE("Put a well on the map.")},
    {TRANSLATABLE("Catch a monster"), "trapped", "wild/cage-shut", NO_THING, false, 0,
     has_baited_trap, TRANSLATABLE("You need a shy monster, and bait with a trap on it.")},
};
