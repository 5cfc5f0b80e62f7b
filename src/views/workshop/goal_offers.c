// The goals that a child can pick for a challenge, and what each needs on the map.
// Shown: where a child picks a goal (short), and as advice below. Goals also show in the challenge.
#include "views/workshop/goal_offers.h"

#include "content/edits/map_edits.h"
#include "sim/gates.h"
#include "sim/wild/props.h"

static bool has_monster(const World *world) {
    return world->monster_count > 0;
}

static bool has_foe(const World *world) {
    bool is_there = false;
    for (int i = 0; i < world->monster_count; i++) {
        is_there |= challenge_is_against(world, &world->monsters[i]);
    }
    return is_there;
}

static bool has_kept_gate(const World *world) {
    bool has_guardian = false;
    for (int i = 0; i < world->monster_count; i++) {
        has_guardian |= world->monsters[i].guardian != GUARDIAN_NONE;
    }
    bool has_plate = false;
    for (int i = 0; i < world->thing_count; i++) {
        has_plate |= world->things[i].kind == THING_PLATE;
    }
    return (has_guardian || has_plate) && gate_nearest(world, world->hero.home) != NO_GATE;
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

static const char NO_DOOR[] = TRANSLATABLE("Put a door on the map.");

const GoalOffer HERO_GOALS[HERO_GOAL_COUNT] = {
    [GOAL_DOOR] = {{TRANSLATABLE("Reach the door"), .when = {"at_door"}},
                   "things/door",
                   "door",
                   .advice = NO_DOOR},
    [GOAL_GEMS] = {{TRANSLATABLE("Get all gems"), .when = {"gems_left == 0"}},
                   "things/gem",
                   "gem",
                   .advice = TRANSLATABLE("Put a gem on the map.")},
    [GOAL_BEAT_ANY] = {{TRANSLATABLE("Beat a monster"), .when = {"beaten"}},
                       "things/sword",
                       .is_possible = has_foe,
                       TRANSLATABLE("Put a monster of another team on the map."),
                       .needs_sword = true},
    [GOAL_GATE] = {{TRANSLATABLE("Open a gate"), .when = {"gates_open > 0"}},
                   "things/gate-shut",
                   .is_possible = has_kept_gate,
                   TRANSLATABLE("Put a gate on the map, and a guardian or a plate."),
                   .needs_sword = true},
    [GOAL_DODGE] = {{TRANSLATABLE("Dodge 3 times"), .when = {"dodges_in_a_row >= 3"}},
                    "things/fireball",
                    .is_possible = has_monster,
                    NO_MONSTER},
    [GOAL_CHASED] = {{TRANSLATABLE("10 s of chase"), {"hunters > 0"}, 10},
                     "icons/run",
                     .is_possible = has_monster,
                     NO_MONSTER},
    [GOAL_WELL] = {{TRANSLATABLE("Find the well"), .when = {"at_well"}},
                   "things/well",
                   "well",
                   .advice = TRANSLATABLE("Put a well on the map.")},
    [GOAL_CATCH] = {{TRANSLATABLE("Catch a monster"), .when = {"trapped"}},
                    "wild/cage-shut",
                    .is_possible = has_baited_trap,
                    TRANSLATABLE("You need a shy monster, and bait with a trap on it.")},
    [GOAL_KEY] = {{TRANSLATABLE("Get the key"), .when = {"hero_has_key"}},
                  "things/key",
                  "key",
                  .advice = TRANSLATABLE("Put a key on the map."),
                  .is_rare = true},
    [GOAL_UNLOCK] = {{TRANSLATABLE("Open all locks"), .when = {"doors_locked == 0"}},
                     "things/locked-door",
                     "locked_door",
                     .advice = TRANSLATABLE("Put a locked door on the map."),
                     .is_rare = true},
    [GOAL_PLATE] = {{TRANSLATABLE("Press a plate"), .when = {"hero_on_plate"}},
                    "things/plate",
                    "plate",
                    .advice = TRANSLATABLE("Put a plate on the map."),
                    .is_rare = true},
    [GOAL_FLAG] = {{TRANSLATABLE("Bring the flag home"), .when = {"hero_brought > 0"}},
                   "things/flag",
                   "flag",
                   .advice = TRANSLATABLE("Put a flag on the map."),
                   .is_rare = true},
};

const GoalOffer MONSTER_GOALS[MONSTER_GOAL_COUNT] = {
    // TRANSLATORS: {who} is a monster's name, or its kind with no article.
    [GOAL_BEAT_IT] = {{TRANSLATABLE("Beat {who}"), .when = {"beaten"}},
                      "things/sword",
                      .needs_sword = true},
    [GOAL_ITS_TEAM_WINS] = {{TRANSLATABLE("Team {who} wins"), .when = {"foes_left == 0"}},
                            "things/crown-mark",
                            .needs_sword = true},
    [GOAL_IT_STAYS_CLOSE] = {{TRANSLATABLE("{who} stays with you"), {"hero_distance < 2.5"}, 3},
                             .picture = "things/heart"},
    [GOAL_IT_TALKS] = {{TRANSLATABLE("{who} talks"), .when = {"speaks"}}, .picture = "icons/say"},
    [GOAL_IT_CHASES] = {{TRANSLATABLE("{who} gives chase"), .when = {"action == chase"}},
                        .picture = "icons/run"},
    [GOAL_IT_FLEES] = {{TRANSLATABLE("{who} runs away"), {"action == flee"}, 1},
                       .picture = "icons/flee"},
    [GOAL_IT_PATROLS] = {{TRANSLATABLE("{who} patrols"), {"action == patrol", "not still"}, 1},
                         .picture = "things/route"},
    [GOAL_IT_IS_HOME] = {{TRANSLATABLE("{who} is at home"), {"at_home"}, 1},
                         .picture = "icons/home"},
    [GOAL_IT_BRINGS] = {{TRANSLATABLE("{who} brings loot home"), .when = {"brought > 0"}},
                        .picture = "things/gem"},
    [GOAL_IT_LEAVES] = {{TRANSLATABLE("{who} reaches the door"), .when = {"at_exit"}},
                        "things/door",
                        "door",
                        .advice = NO_DOOR},
};

bool goal_is_possible(const GoalOffer *offer, const Creation *creation, const World *start) {
    return (offer->thing == NULL || things_of_kind(creation, offer->thing) > 0) &&
           (offer->is_possible == NULL || offer->is_possible(start));
}
