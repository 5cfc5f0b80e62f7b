#include "chapters/numbers/rules/growth.h"

#include "sim/levels.h"
#include "sim/world.h"

TOY_STRUCT(Growth);
static const ToyValue VALUES[] = {
    TOY_RESULT("added", added),
    TOY_RESULT("added_before", added_before),
    TOY_RESULT("multiplied", multiplied),
    TOY_RESULT("ratio", ratio),
    TOY_RESULT("ratio_before", ratio_before),
    TOY_RESULT("factor", factor),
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

static void update(World *world) {
    const int level = (int)setting(world, SETTING_LEVEL);
    const int before = max_int(1, level - 1);
    Growth *toy = toy_state(world);
    toy->added = growth_added(world, level);
    toy->added_before = growth_added(world, before);
    toy->multiplied = growth_multiplied(world, level);
    toy->ratio = ratio(world, level);
    toy->ratio_before = ratio(world, before);
    toy->factor = 1 + setting(world, SETTING_HEALTH_SHARE);
}

const ToyKind GROWTH_TOY = {"growth", VALUES, COUNT_OF(VALUES), .update = update};
