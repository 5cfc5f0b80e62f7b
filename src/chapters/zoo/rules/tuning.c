#include "chapters/zoo/rules/tuning.h"

#include "base/hash.h"
#include "sim/levels.h"

enum { WHOLE_FLOATS = 1 << 24 }; // a float holds every whole number up to this

static const Field VALUES[TUNING_VALUE_COUNT] = {
    {.key = "level_cost", .unit = UNIT_SHARE, .least = 0.1, .most = 10, .slider = {0.3f, 3, 0.1f}},
    {.key = "sword_power", .unit = UNIT_SHARE, .least = 0.1, .most = 10, .slider = {0.3f, 2, 0.1f}},
    TOY_RESULT("misses"),
    TOY_RESULT("least_lead"),
    TOY_RESULT("most_lead"),
    TOY_WHOLE("shown_depth", 1, DEPTH_COUNT),
};

int tuning_scaled(const World *world, int slider, int entry) {
    const double per_cent = round_int(world->toy.values[slider] * 100);
    return entry > 0 ? max_int(1, level_round(entry * per_cent / 100)) : 0;
}

Descent tuning_descent(const World *world) {
    Dungeon dungeon = world->dungeon;
    Settings settings = world->settings;
    for (int i = 0; i < MOST_HERO_LEVEL - 1; i++) {
        dungeon.level_costs[i] = tuning_scaled(world, TUNING_LEVEL_COST, dungeon.level_costs[i]);
    }
    for (int i = 1; i <= settings.sword_count; i++) {
        settings.sword_damage[i] =
            tuning_scaled(world, TUNING_SWORD_POWER, settings.sword_damage[i]);
    }
    return balance_descend((Tables){&dungeon, world->breeds, &settings});
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    float *values = world->toy.values;
    uint64_t hash = hash_bytes(0, values, sizeof *values * TUNING_MISSES);
    hash = hash_bytes(hash, &world->settings, sizeof world->settings);
    hash = hash_bytes(hash, &world->breeds[0].base, sizeof(Profile));
    const float fingerprint = (float)(1 + hash % WHOLE_FLOATS);
    if (values[TUNING_FINGERPRINT] != fingerprint) {
        const Descent descent = tuning_descent(world);
        values[TUNING_FINGERPRINT] = fingerprint;
        values[TUNING_MISSES] = (float)descent_misses(&world->dungeon, &descent);
        values[TUNING_LEAST_LEAD] = (float)world->dungeon.lead.least;
        values[TUNING_MOST_LEAD] = (float)world->dungeon.lead.most;
    }
    values[TUNING_SHOWN_DEPTH] = clamp_float(values[TUNING_SHOWN_DEPTH], 1, DEPTH_COUNT);
}

const ToyKind TUNING_TOY = {"tuning", VALUES, TUNING_VALUE_COUNT, .update = update,
                            .plays_dungeon = true};
