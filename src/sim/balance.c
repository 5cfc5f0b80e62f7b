#include "sim/balance.h"

#include "base/numbers.h"
#include "sim/levels.h"
#include "sim/ticks.h"

#include <math.h>
#include <string.h>

// One monster, as far as the model cares.
typedef struct {
    int hits;
    double damage_a_second, xp, coins;
} Foe;

static Foe foe_of(Tables tables, const Visit *visit, Dweller dweller) {
    Breed breed = tables.breeds[dweller.breed];
    breed.level = visit->depth;
    const Profile profile = breed_profile(&breed, tables.settings);
    const double *of = profile.of;
    const double round = fmax(of[FIELD_WIND_UP] + of[FIELD_COOLDOWN], TICK_SECONDS);
    const int health = (int)fmin(of[FIELD_HEALTH], INT32_MAX / 2.0);
    return (Foe){hits_needed(health, visit->sword_damage), of[FIELD_DAMAGE] / round, of[FIELD_XP],
                 of[FIELD_COINS]};
}

int balance_sword(Tables tables, int hero_level) {
    const int *damage = tables.settings->sword_damage;
    int best = 1;
    for (int sword = 2; sword <= tables.settings->sword_count; sword++) {
        const int needs = tables.dungeon->sword_levels[sword - 1];
        if (needs > 0 && needs <= hero_level && damage[sword] > damage[best]) {
            best = sword;
        }
    }
    return best;
}

int balance_hero_health(Tables tables, int hero_level) {
    return level_round(level_added(tables.settings->of[SETTING_HERO_HEALTH],
                                   tables.dungeon->health_share, hero_level));
}

// All attack at once. The hero beats them one by one, and the guardian last.
// `parts` gets what is due to each of the roster, and to the guardian.
static double arena_damage(Tables tables, const Foe roster[ROOM_MONSTERS], Foe guardian,
                           double parts[ROOM_MONSTERS + 1]) {
    double seconds = 0;
    double damage = 0;
    for (int i = 0; i <= ARENA_MONSTERS; i++) {
        const Foe foe = i < ARENA_MONSTERS ? roster[i * ROOM_MONSTERS / ARENA_MONSTERS] : guardian;
        seconds += foe.hits * tables.settings->of[SETTING_SWORD_PACE];
        damage += seconds * foe.damage_a_second;
        parts[i * ROOM_MONSTERS / ARENA_MONSTERS] +=
            seconds * foe.damage_a_second * (1 - tables.dungeon->dodged);
    }
    return damage * (1 - tables.dungeon->dodged);
}

Visit balance_visit(Tables tables, int depth, int hero_level) {
    const Depth *here = &tables.dungeon->depths[depth - 1];
    Visit visit = {.depth = depth,
                   .hero_level = hero_level,
                   .hero_health = balance_hero_health(tables, hero_level),
                   .sword_damage =
                       tables.settings->sword_damage[balance_sword(tables, hero_level)]};
    visit.spider_hits = foe_of(tables, &visit, here->spider).hits;
    visit.stunder_hits = foe_of(tables, &visit, here->stunder).hits;

    const int rosters = here->rooms + here->guardian_count * ARENA_MONSTERS / ROOM_MONSTERS;
    Foe roster[ROOM_MONSTERS];
    for (int i = 0; i < ROOM_MONSTERS; i++) {
        roster[i] = foe_of(tables, &visit, here->roster[i]);
        visit.room_xp += here->rooms * roster[i].xp;
        visit.xp += rosters * roster[i].xp;
        visit.coins += rosters * roster[i].coins;
    }
    for (int i = 0; i < here->guardian_count; i++) {
        const Foe guardian = foe_of(tables, &visit, here->guardians[i]);
        visit.xp += guardian.xp;
        visit.coins += guardian.coins;
        double costs[ROOM_MONSTERS + 1] = {0};
        const double danger = arena_damage(tables, roster, guardian, costs) / visit.hero_health;
        if (danger > visit.danger) {
            visit.worst_arena = i;
            visit.danger = danger;
            memcpy(visit.costs, costs, sizeof costs);
        }
    }
    return visit;
}

Descent balance_descend(Tables tables) {
    const int32_t *costs = tables.dungeon->level_costs;
    Descent descent;
    int level = 1;
    double xp = 0;
    for (int i = 0; i < DEPTH_COUNT; i++) {
        descent.visits[i] = balance_visit(tables, i + 1, level);
        xp += descent.visits[i].xp;
        for (; level < MOST_HERO_LEVEL && costs[level - 1] > 0 && xp >= costs[level - 1]; level++) {
            xp -= costs[level - 1];
        }
    }
    return descent;
}

bool visit_is_safe(const Dungeon *dungeon, const Visit *visit) {
    return visit->danger <= dungeon->safe_danger;
}

int balance_best_depth(Tables tables, int hero_level) {
    Visit best = {.xp = -1};
    for (int depth = 1; depth <= DEPTH_COUNT; depth++) {
        const Visit visit = balance_visit(tables, depth, hero_level);
        if (visit_is_safe(tables.dungeon, &visit) && visit.xp > best.xp) {
            best = visit;
        }
    }
    return best.depth;
}

Visit balance_back_up(Tables tables, const Visit *from) {
    return balance_visit(tables, max_int(1, from->depth / 2), from->hero_level);
}

Target target_of(const Dungeon *dungeon, TargetKind kind) {
    return (Target[]){dungeon->lead, dungeon->spider_hits, dungeon->stunder_hits}[kind];
}

int visit_measure(const Visit *visit, TargetKind kind) {
    return (int[]){visit->hero_level - visit->depth, visit->spider_hits, visit->stunder_hits}[kind];
}

int visit_strays(const Dungeon *dungeon, const Visit *visit, TargetKind kind) {
    const Target target = target_of(dungeon, kind);
    const int value = visit_measure(visit, kind);
    return target_holds(dungeon->judged_depths, visit->depth)
               ? (value > target.most) - (value < target.least)
               : 0;
}

bool visit_is_on_target(const Dungeon *dungeon, const Visit *visit) {
    bool is_on = true;
    for (TargetKind kind = 0; kind < TARGET_COUNT; kind++) {
        is_on = is_on && visit_strays(dungeon, visit, kind) == 0;
    }
    return is_on;
}

int descent_misses(const Dungeon *dungeon, const Descent *descent) {
    int count = 0;
    for (int i = 0; i < DEPTH_COUNT; i++) {
        count += !visit_is_on_target(dungeon, &descent->visits[i]);
    }
    return count;
}
