#include "chapters/zoo/rules/tuning.h"

#include "base/hash.h"
#include "sim/levels.h"

TOY_STRUCT(Tuning);
static const ToyValue VALUES[] = {
    TOY_ROW(level_cost, "level_cost", NULL, UNIT_SHARE, 0.1, 10, .slider = {0.3f, 3, 0.1f}),
    TOY_ROW(sword_power, "sword_power", NULL, UNIT_SHARE, 0.1, 10, .slider = {0.3f, 2, 0.1f}),
    TOY_RESULT("misses", misses),
    TOY_RESULT("least_lead", least_lead),
    TOY_RESULT("most_lead", most_lead),
    TOY_WHOLE("shown_depth", shown_depth, 1, DEPTH_COUNT),
};

int tuning_scaled(float scale, int entry) {
    const double per_cent = round_int(scale * 100);
    return entry > 0 ? max_int(1, level_round(entry * per_cent / 100)) : 0;
}

Descent tuning_descent(const World *world) {
    const Tuning *toy = toy_of(world);
    Dungeon dungeon = world->dungeon;
    Settings settings = world->settings;
    for (int i = 0; i < MOST_HERO_LEVEL - 1; i++) {
        dungeon.level_costs[i] = tuning_scaled(toy->level_cost, dungeon.level_costs[i]);
    }
    for (int i = 1; i <= settings.sword_count; i++) {
        settings.sword_damage[i] = tuning_scaled(toy->sword_power, settings.sword_damage[i]);
    }
    return balance_descend((Tables){&dungeon, world->breeds, &settings});
}

static void update(World *world) {
    Tuning *toy = toy_state(world);
    uint64_t hash = hash_bytes(0, toy, offsetof(Tuning, misses));
    hash = hash_bytes(hash, &world->settings, sizeof world->settings);
    hash = hash_bytes(hash, &world->breeds[0].base, sizeof(Profile));
    const uint32_t fingerprint = (uint32_t)hash | 1U;
    if (toy->fingerprint != fingerprint) {
        const Descent descent = tuning_descent(world);
        toy->fingerprint = fingerprint;
        toy->misses = descent_misses(&world->dungeon, &descent);
        toy->least_lead = world->dungeon.lead.least;
        toy->most_lead = world->dungeon.lead.most;
    }
    toy->shown_depth = clamp_int(toy->shown_depth, 1, DEPTH_COUNT);
}

const ToyKind TUNING_TOY = {"tuning", VALUES, COUNT_OF(VALUES), .update = update,
                            .plays_dungeon = true};
