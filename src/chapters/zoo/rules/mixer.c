#include "chapters/zoo/rules/mixer.h"

// clang-format off
#define RECIPE(prefix)                                                                             \
    TOY_WHOLE(prefix "species", 1, MOST_MONSTERS),                                                 \
    {prefix "hue",          NULL, UNIT_DEGREES, 0,   360,  {0, 360, 10}},                          \
    {prefix "lightness",    NULL, UNIT_SHARE,   0,   1,    {0.3f, 0.95f, 0.05f}},                  \
    {prefix "chroma",       NULL, UNIT_NONE,    0,   0.4,  {0, 0.24f, 0.02f}},                     \
    {prefix "size_times",   NULL, UNIT_NONE,    0.1, 10,   {0.6f, 1.4f, 0.1f}},                    \
    {prefix "health_times", NULL, UNIT_NONE,    0.1, 10,   {0.5f, 2, 0.1f}},                       \
    TOY_WHOLE(prefix "hides_part", 0, 1)
// clang-format on

static const Field VALUES[MIXER_VALUE_COUNT] = {
    RECIPE(""),
    RECIPE("mystery_"),
    TOY_WHOLE("picked", 0, MOST_KINDS),
    TOY_RESULT("wrong"),
};

bool mixer_matches(const Toy *toy, Ingredient ingredient) {
    const float own = toy->values[MIXER_OWN + ingredient];
    const float wanted = toy->values[MIXER_MYSTERY + ingredient];
    const float off = ingredient == MIX_HUE ? degrees_turn(own, wanted) : own - wanted;
    const bool is_colour = ingredient >= MIX_HUE && ingredient <= MIX_CHROMA;
    return fabsf(off) < VALUES[ingredient].slider.step * (is_colour ? 1.5f : 0.5f);
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    float *values = world->toy.values;
    values[MIXER_WRONG] = 0;
    for (Ingredient i = 0; i < MIX_COUNT; i++) {
        values[MIXER_WRONG] += (float)!mixer_matches(&world->toy, i);
    }
}

const ToyKind MIXER_TOY = {"mixer", VALUES, MIXER_VALUE_COUNT, .update = update};
