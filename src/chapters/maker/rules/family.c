#include "chapters/maker/rules/family.h"

enum { ALL_HABITS = (1 << HABIT_COUNT) - 1, AWAKE_SECONDS = 6, ROUND_SECONDS = 8 };

#define HABITS(name, node) TOY_WHOLE(name, own[node], 0, ALL_HABITS)
#define CREATURE(name, node) HABITS(name, node), TOY_RESULT(name "_before", before[node])

TOY_STRUCT(Family);
static const ToyValue VALUES[] = {
    HABITS("enemy", ENEMY_ROOT),
    HABITS("ground_enemy", ENEMY_GROUND),
    HABITS("flying_enemy", ENEMY_FLYING),
    CREATURE("jelly", ENEMY_JELLY),
    CREATURE("hedgehog", ENEMY_HEDGEHOG),
    CREATURE("bat", ENEMY_BAT),
    CREATURE("bee", ENEMY_BEE),
    TOY_CHOICE("take", held_habit, HABIT_COUNT),
    TOY_CHOICE("take_from", held_from, ENEMY_CLASS_COUNT),
    TOY_COMMAND("drop_on", family_drop, ENEMY_CLASS_COUNT),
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

Habits family_habits(const Family *toy, int node) {
    Habits habits = toy->own[ENEMY_ROOT];
    for (; node != ENEMY_ROOT; node = parent_node(node)) {
        habits |= toy->own[node];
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

static bool descends_from(int node, int ancestor) {
    while (node > ancestor) {
        node = parent_node(node);
    }
    return node == ancestor;
}

// The copies below its new place are no longer needed, so they go along.
static void move_rule(World *world, int habit, int from, int to) {
    Family *toy = toy_state(world);
    unsigned givers = 0;
    for (int node = 0; node < ENEMY_CLASS_COUNT; node++) {
        if ((node == from || descends_from(node, to)) && has_habit(toy->own[node], habit)) {
            toy->own[node] &= ~(1U << habit);
            givers |= 1U << node;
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
    for (int node = 0; node < ENEMY_CLASS_COUNT; node++) {
        count += count_habits(toy->own[node]);
    }
    return count;
}

static void update(World *world) {
    Family *toy = toy_state(world);
    toy->rules = count_rules(toy);
    if (toy->rules_before == 0) {
        toy->rules_before = toy->rules;
        for (int node = 0; node < ENEMY_CLASS_COUNT; node++) {
            toy->before[node] = family_habits(toy, node);
        }
    }
    toy->changed = 0;
    for (int node = FIRST_CREATURE; node < ENEMY_CLASS_COUNT; node++) {
        toy->changed += family_habits(toy, node) != toy->before[node];
    }
}

static void tick(World *world) {
    Family *toy = toy_state(world);
    toy->clock = world->tick % ticks_of(ROUND_SECONDS);
}

const ToyKind FAMILY_TOY = {"family", VALUES, COUNT_OF(VALUES), .update = update, .tick = tick};
