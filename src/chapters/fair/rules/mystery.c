#include "chapters/fair/rules/mystery.h"

#include "sim/world.h"

static const float REPLAY_SPEED = 0.6f;

TOY_STRUCT(Mystery);
static const ToyValue VALUES[] = {
    TOY_WHOLE("replay_length", length, 1, 60),
    TOY_KNOB("replay_clock", clock, 0, 60, 0.05f),
    TOY_WHOLE("replay_paused", is_paused, 0, 1),
    TOY_WHOLE("mystery", number, 0, 1000000),
    TOY_WHOLE("names_telegraph", is_named[0], 0, 1),
    TOY_WHOLE("names_aim_lock", is_named[1], 0, 1),
    TOY_WHOLE("names_peace", is_named[2], 0, 1),
    TOY_WHOLE("names_safe_touch", is_named[3], 0, 1),
    TOY_WHOLE("names_slow_thinking", is_named[4], 0, 1),
    TOY_RESULT("streak", streak),
    TOY_RESULT("hidden_rule", secret),
    TOY_RESULT("misnamed", is_misnamed),
};

int mystery_secret(const Mystery *toy) {
    return toy->number > 0 ? toy->secret : MYSTERY_NO_RULE;
}

int mystery_answer(const Mystery *toy) {
    return toy->answer - 1;
}

// Never the same twice running. "Show me" gets them in order, so watching it gives nothing away.
static void hide_a_rule(World *world) {
    Mystery *toy = toy_state(world);
    Random random = random_seeded(world->seed, (uint32_t)world->tick);
    const int skipped =
        world->progress.was_shown ? 0 : random_below(&random, FAIRNESS_RULE_COUNT - 1);
    toy->secret = (toy->secret + 1 + skipped) % FAIRNESS_RULE_COUNT;
    toy->asked = toy->number;
    toy->answer = 0;
    toy->clock = 0;
    toy->is_paused = false;
    for (int i = 0; i < FAIRNESS_RULE_COUNT; i++) {
        toy->is_named[i] = false;
    }
}

static void update(World *world) {
    Mystery *toy = toy_state(world);
    if (toy->number != toy->asked) {
        hide_a_rule(world);
    }
    for (int i = 0; i < FAIRNESS_RULE_COUNT; i++) {
        if (toy->is_named[i] && mystery_answer(toy) == MYSTERY_NO_RULE) {
            toy->answer = i + 1;
            toy->streak = i == mystery_secret(toy) ? toy->streak + 1 : 0;
        }
    }
    toy->is_misnamed = toy->answer > 0 && mystery_answer(toy) != mystery_secret(toy);
}

static void tick(World *world) {
    Mystery *toy = toy_state(world);
    // Nobody watches this run beyond the replay, and a hero who fell there would win no goal.
    world->hero.is_present &= seconds_of(world->tick) <= toy->length + 1;
    if (!toy->is_paused) {
        const float clock = toy->clock + REPLAY_SPEED * TICK_SECONDS;
        toy->clock = clock < toy->length ? clock : 0;
    }
}

const ToyKind MYSTERY_TOY = {"mystery", VALUES, COUNT_OF(VALUES), .update = update, .tick = tick};
