#include "chapters/maker/rules/family.h"

enum { ALL_HABITS = (1 << HABIT_COUNT) - 1, AWAKE_SECONDS = 6, ROUND_SECONDS = 8 };

static const Field VALUES[FAMILY_VALUE_COUNT] = {
    TOY_WHOLE("enemy", 0, ALL_HABITS),
    TOY_WHOLE("ground_enemy", 0, ALL_HABITS),
    TOY_WHOLE("flying_enemy", 0, ALL_HABITS),
    TOY_WHOLE("jelly", 0, ALL_HABITS),
    TOY_WHOLE("hedgehog", 0, ALL_HABITS),
    TOY_WHOLE("bat", 0, ALL_HABITS),
    TOY_WHOLE("bee", 0, ALL_HABITS),
    TOY_BUTTONS("take", HABIT_COUNT),
    TOY_BUTTONS("take_from", KIN_COUNT),
    TOY_BUTTONS("drop_on", KIN_COUNT),
    TOY_RESULT("jelly_before"),
    TOY_RESULT("hedgehog_before"),
    TOY_RESULT("bat_before"),
    TOY_RESULT("bee_before"),
    TOY_RESULT("rules_before"),
    TOY_RESULT("rules"),
    TOY_RESULT("changed"),
    TOY_RESULT("moved"),
    TOY_RESULT("moved_from"),
    TOY_RESULT("moved_to"),
    TOY_RESULT("moved_at"),
    TOY_RESULT("round_clock"),
};

int count_habits(Habits habits) {
    int count = 0;
    for (int habit = 0; habit < HABIT_COUNT; habit++) {
        count += has_habit(habits, habit);
    }
    return count;
}

Habits family_written(const Toy *toy, int kin) {
    return (Habits)toy->values[FAMILY_WRITTEN + kin];
}

Habits family_habits(const Toy *toy, int kin) {
    Habits habits = family_written(toy, KIN_ENEMY);
    for (; kin != KIN_ENEMY; kin = kin_parent(kin)) {
        habits |= family_written(toy, kin);
    }
    return habits;
}

Habits family_habits_before(const Toy *toy, int creature) {
    return (Habits)toy->values[FAMILY_BEFORE + creature - FIRST_CREATURE];
}

Antics family_antics(const Toy *toy, Habits habits) {
    const float seconds = toy->values[FAMILY_CLOCK] * TICK_SECONDS;
    const float outing = min_float(seconds / AWAKE_SECONDS, 1);
    Antics antics = {.is_asleep = has_habit(habits, HABIT_NAP) && outing == 1};
    const float lively = antics.is_asleep ? 0 : 1;
    if (has_habit(habits, HABIT_CHASE)) {
        antics.along = ease(1 - fabsf(1 - 2 * outing));
        antics.pace = wave(outing);
    }
    if (has_habit(habits, HABIT_HOP)) {
        antics.height += lively * 0.4f * fabsf(wave(seconds));
    }
    if (has_habit(habits, HABIT_FLY)) {
        antics.height += 0.6f + 0.06f * wave(seconds / 2);
    }
    if (has_habit(habits, HABIT_SPIN)) {
        antics.turn = lively * ease(fmodf(seconds, 1.5f));
    }
    if (has_habit(habits, HABIT_GLOW)) {
        antics.glow = 0.8f + 0.2f * wave(seconds);
    }
    return antics;
}

static bool descends_from(int kin, int ancestor) {
    while (kin > ancestor) {
        kin = kin_parent(kin);
    }
    return kin == ancestor;
}

// The copies below its new place are no longer needed, so they go along.
static void move_rule(World *world, int habit, int from, int to) {
    Toy *toy = &world->toy;
    unsigned givers = 0;
    for (int kin = 0; kin < KIN_COUNT; kin++) {
        if ((kin == from || descends_from(kin, to)) && has_habit(family_written(toy, kin), habit)) {
            toy->values[FAMILY_WRITTEN + kin] -= (float)(1U << habit);
            givers |= 1U << kin;
        }
    }
    toy->values[FAMILY_WRITTEN + to] += (float)(1U << habit);
    toy->values[FAMILY_MOVED] = (float)habit;
    toy->values[FAMILY_MOVED_FROM] = (float)givers;
    toy->values[FAMILY_MOVED_TO] = (float)to;
    toy_stamp(world, FAMILY_MOVED_AT);
}

static void drop(World *world, int to) {
    const int habit = toy_take_press(&world->toy, FAMILY_TAKE);
    const int from = toy_take_press(&world->toy, FAMILY_FROM);
    if (habit != NOT_PRESSED && from != NOT_PRESSED && from != to &&
        has_habit(family_written(&world->toy, from), habit)) {
        move_rule(world, habit, from, to);
    }
}

static int count_rules(const Toy *toy) {
    int count = 0;
    for (int kin = 0; kin < KIN_COUNT; kin++) {
        count += count_habits(family_written(toy, kin));
    }
    return count;
}

static void remember_beginning(Toy *toy) {
    toy->values[FAMILY_RULES_BEFORE] = (float)count_rules(toy);
    for (int i = 0; i < CREATURE_COUNT; i++) {
        toy->values[FAMILY_BEFORE + i] = (float)family_habits(toy, FIRST_CREATURE + i);
    }
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    Toy *toy = &world->toy;
    if (toy->values[FAMILY_RULES_BEFORE] == 0) {
        remember_beginning(toy);
    }
    const int to = toy_take_press(toy, FAMILY_DROP);
    if (to != NOT_PRESSED) {
        drop(world, to);
    }
    int changed = 0;
    for (int kin = FIRST_CREATURE; kin < KIN_COUNT; kin++) {
        changed += family_habits(toy, kin) != family_habits_before(toy, kin);
    }
    toy->values[FAMILY_CHANGED] = (float)changed;
    toy->values[FAMILY_RULES] = (float)count_rules(toy);
}

static void tick(World *world) {
    world->toy.values[FAMILY_CLOCK] = (float)(world->tick % ticks_of(ROUND_SECONDS));
}

const ToyKind FAMILY_TOY = {"family", VALUES, FAMILY_VALUE_COUNT, .update = update, .tick = tick};
