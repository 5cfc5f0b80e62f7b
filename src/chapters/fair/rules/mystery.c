#include "chapters/fair/rules/mystery.h"

#include "sim/world.h"

static const float REPLAY_SPEED = 0.6f;

static const Field VALUES[MYSTERY_VALUE_COUNT] = {
    TOY_WHOLE("replay_length", 1, 60),      TOY_KNOB("replay_clock", 0, 60, 0.05f),
    TOY_WHOLE("replay_paused", 0, 1),       TOY_WHOLE("mystery", 0, 1000000),
    TOY_WHOLE("names_telegraph", 0, 1),     TOY_WHOLE("names_aim_lock", 0, 1),
    TOY_WHOLE("names_peace", 0, 1),         TOY_WHOLE("names_safe_touch", 0, 1),
    TOY_WHOLE("names_slow_thinking", 0, 1), TOY_RESULT("streak"),
};

int mystery_secret(const Toy *toy) {
    return toy->values[MYSTERY_NUMBER] > 0 ? (int)toy->values[MYSTERY_SECRET] : MYSTERY_NO_RULE;
}

int mystery_answer(const Toy *toy) {
    return (int)toy->values[MYSTERY_ANSWER] - 1;
}

// Never the same twice running. "Show me" gets them in order, so watching it gives nothing away.
static void hide_a_rule(World *world) {
    float *values = world->toy.values;
    Random random = random_seeded(world->seed, (uint32_t)world->tick);
    const int skipped =
        world->progress.was_shown ? 0 : random_below(&random, FAIRNESS_RULE_COUNT - 1);
    values[MYSTERY_SECRET] =
        (float)(((int)values[MYSTERY_SECRET] + 1 + skipped) % FAIRNESS_RULE_COUNT);
    values[MYSTERY_ASKED] = values[MYSTERY_NUMBER];
    values[MYSTERY_ANSWER] = values[MYSTERY_CLOCK] = values[MYSTERY_PAUSED] = 0;
    for (int i = 0; i < FAIRNESS_RULE_COUNT; i++) {
        values[MYSTERY_NAMED + i] = 0;
    }
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    float *values = world->toy.values;
    if (values[MYSTERY_NUMBER] != values[MYSTERY_ASKED]) {
        hide_a_rule(world);
    }
    for (int i = 0; i < FAIRNESS_RULE_COUNT; i++) {
        if (values[MYSTERY_NAMED + i] != 0 && mystery_answer(&world->toy) == MYSTERY_NO_RULE) {
            values[MYSTERY_ANSWER] = (float)(i + 1);
            values[MYSTERY_STREAK] =
                i == mystery_secret(&world->toy) ? values[MYSTERY_STREAK] + 1 : 0;
        }
    }
}

static void tick(World *world) {
    float *values = world->toy.values;
    if (values[MYSTERY_PAUSED] == 0) {
        const float clock = values[MYSTERY_CLOCK] + REPLAY_SPEED * TICK_SECONDS;
        values[MYSTERY_CLOCK] = clock < values[MYSTERY_LENGTH] ? clock : 0;
    }
}

const ToyKind MYSTERY_TOY = {"mystery", VALUES, MYSTERY_VALUE_COUNT, .update = update,
                             .tick = tick};
