#include "chapters/numbers/rules/growth.h"

#include "sim/levels.h"
#include "sim/world.h"

static const Field VALUES[GROWTH_VALUE_COUNT] = {
    TOY_RESULT("added"), TOY_RESULT("added_before"), TOY_RESULT("multiplied"),
    TOY_RESULT("ratio"), TOY_RESULT("ratio_before"), TOY_RESULT("factor"),
};

double growth_exact(const World *world, GrowthFormula *formula, int level) {
    const double base = world->breeds[0].base.of[FIELD_HEALTH];
    return formula(base, level_share(&world->settings, FIELD_HEALTH), level);
}

int growth_added(const World *world, int level) {
    return level_round(growth_exact(world, level_added, level));
}

static int growth_multiplied(const World *world, int level) {
    return level_round(growth_exact(world, level_multiplied, level));
}

static float ratio(const World *world, int level) {
    return (float)growth_multiplied(world, level) / (float)max_int(1, growth_added(world, level));
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    const int level = (int)setting(world, SETTING_LEVEL);
    const int before = max_int(1, level - 1);
    float *values = world->toy.values;
    values[GROWTH_ADDED] = (float)growth_added(world, level);
    values[GROWTH_ADDED_BEFORE] = (float)growth_added(world, before);
    values[GROWTH_MULTIPLIED] = (float)growth_multiplied(world, level);
    values[GROWTH_RATIO] = ratio(world, level);
    values[GROWTH_RATIO_BEFORE] = ratio(world, before);
    values[GROWTH_FACTOR] = 1 + setting(world, SETTING_HEALTH_SHARE);
}

const ToyKind GROWTH_TOY = {"growth", VALUES, GROWTH_VALUE_COUNT, .update = update};
