#include "chapters/maker/rules/family.h"

enum { ALL_HABITS = (1 << HABIT_COUNT) - 1, AWAKE_SECONDS = 6, ROUND_SECONDS = 8 };

#define HABITS(name, kin) TOY_WHOLE(name, own[kin], 0, ALL_HABITS)
#define CREATURE(name, kin) HABITS(name, kin), TOY_RESULT(name "_before", before[kin])

TOY_STRUCT(Family);
static const ToyValue VALUES[] = {
    HABITS("enemy", KIN_ENEMY),
    HABITS("ground_enemy", KIN_GROUND),
    HABITS("flying_enemy", KIN_FLYING),
    CREATURE("jelly", KIN_JELLY),
    CREATURE("hedgehog", KIN_HEDGEHOG),
    CREATURE("bat", KIN_BAT),
    CREATURE("bee", KIN_BEE),
    TOY_CHOICE("take", held_habit, HABIT_COUNT),
    TOY_CHOICE("take_from", held_from, KIN_COUNT),
    TOY_COMMAND("drop_on", family_drop, KIN_COUNT),
    TOY_RESULT("rules_before", rules_before),
    TOY_RESULT("rules", rules),
    TOY_RESULT("changed", changed),
    TOY_RESULT("moved", moved),
    TOY_RESULT("moved_from", moved_from),
    TOY_RESULT("moved_to", moved_to),
    TOY_RESULT("moved_at", moved_at),
    TOY_RESULT("round_clock", clock),
};

int count_habits(Habits habits) {
    int count = 0;
    for (int habit = 0; habit < HABIT_COUNT; habit++) {
        count += has_habit(habits, habit);
    }
    return count;
}

Habits family_habits(const Family *toy, int kin) {
    Habits habits = toy->own[KIN_ENEMY];
    for (; kin != KIN_ENEMY; kin = kin_parent(kin)) {
        habits |= toy->own[kin];
    }
    return habits;
}

Antics family_antics(const Family *toy, Habits habits) {
    const float seconds = (float)toy->clock * TICK_SECONDS;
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
    Family *toy = toy_state(world);
    unsigned givers = 0;
    for (int kin = 0; kin < KIN_COUNT; kin++) {
        if ((kin == from || descends_from(kin, to)) && has_habit(toy->own[kin], habit)) {
            toy->own[kin] &= ~(1U << habit);
            givers |= 1U << kin;
        }
    }
    toy->own[to] |= 1U << habit;
    toy->moved = habit;
    toy->moved_from = givers;
    toy->moved_to = to;
    toy->moved_at = world->tick;
}

void family_drop(World *world, int to) {
    Family *toy = toy_state(world);
    const int habit = toy->held_habit - 1;
    const int from = toy->held_from - 1;
    toy->held_habit = toy->held_from = 0;
    if (habit >= 0 && from >= 0 && from != to && has_habit(toy->own[from], habit)) {
        move_rule(world, habit, from, to);
    }
}

static int count_rules(const Family *toy) {
    int count = 0;
    for (int kin = 0; kin < KIN_COUNT; kin++) {
        count += count_habits(toy->own[kin]);
    }
    return count;
}

static void update(World *world) {
    Family *toy = toy_state(world);
    toy->rules = count_rules(toy);
    if (toy->rules_before == 0) {
        toy->rules_before = toy->rules;
        for (int kin = 0; kin < KIN_COUNT; kin++) {
            toy->before[kin] = family_habits(toy, kin);
        }
    }
    toy->changed = 0;
    for (int kin = FIRST_CREATURE; kin < KIN_COUNT; kin++) {
        toy->changed += family_habits(toy, kin) != toy->before[kin];
    }
}

static void tick(World *world) {
    Family *toy = toy_state(world);
    toy->clock = world->tick % ticks_of(ROUND_SECONDS);
}

const ToyKind FAMILY_TOY = {"family", VALUES, COUNT_OF(VALUES), .update = update, .tick = tick};
