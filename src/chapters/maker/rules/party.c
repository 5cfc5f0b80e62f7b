#include "chapters/maker/rules/party.h"

const float PARTY_TURN_SECONDS = 0.9f;

#define MEMBER(name)                                                                               \
    TOY_WHOLE(name "_level", 0, 99), TOY_WHOLE(name "_experience", 0, 99),                         \
        TOY_WHOLE(name "_health", 0, 99), TOY_WHOLE(name "_magic", 0, 99),                         \
        TOY_WHOLE(name "_attack", 0, 99), TOY_WHOLE(name "_defence", 0, 99)

static const Field VALUES[PARTY_VALUE_COUNT] = {
    MEMBER("knight"),
    MEMBER("wizard"),
    MEMBER("scout"),
    MEMBER("bard"),
    TOY_WHOLE("barrier_cost", 0, 99),
    TOY_WHOLE("attack_experience", 0, 99),
    TOY_WHOLE("level_experience", 0, 99),
    TOY_WHOLE("jelly_health", 0, 999),
    TOY_WHOLE("jelly_attack", 0, 99),
    TOY_BUTTONS("open", PARTY_SIZE),
    TOY_BUTTONS("call_attack", 1),
    TOY_BUTTONS("call_barrier", PARTY_SIZE),
    TOY_RESULT("shown"),
    TOY_RESULT("opened_bits"),
    TOY_RESULT("opened"),
    TOY_RESULT("jelly_harm"),
    TOY_RESULT("turn"),
    TOY_RESULT("turn_at"),
    TOY_RESULT("call"),
    TOY_RESULT("caller"),
    TOY_RESULT("target"),
    TOY_RESULT("change"),
    TOY_RESULT("knight_loss"),
    TOY_RESULT("wizard_loss"),
    TOY_RESULT("scout_loss"),
    TOY_RESULT("bard_loss"),
    TOY_RESULT("attack_calls"),
    TOY_RESULT("weakest_shielded"),
};

bool party_was_opened(const Toy *toy, int member) {
    return ((unsigned)toy->values[PARTY_OPENED] >> member & 1U) != 0;
}

bool party_is_shielded(const Toy *toy, int member) {
    return (Call)toy->values[PARTY_CALL] == CALL_BARRIER &&
           (int)toy->values[PARTY_TARGET] == member;
}

float party_foe_health(const Toy *toy) {
    return toy->values[PARTY_FOE_FULL_HEALTH] - toy->values[PARTY_FOE_HARM];
}

// Of those who are still on their feet.
static bool is_weakest(const float *values, int member) {
    const float health = values[party_stat(member, STAT_HEALTH)];
    for (int other = 0; other < PARTY_SIZE; other++) {
        const float others = values[party_stat(other, STAT_HEALTH)];
        if (others > 0 && others < health) {
            return false;
        }
    }
    return health > 0;
}

static void open_member(Toy *toy, int member) {
    toy->values[PARTY_SHOWN] = (float)(member + 1);
    if (!party_was_opened(toy, member)) {
        toy->values[PARTY_OPENED] += (float)(1U << member);
        toy->values[PARTY_OPENED_COUNT]++;
    }
}

static Call attack(Toy *toy, float *own) {
    float *values = toy->values;
    values[PARTY_CHANGE] = min_float(own[STAT_ATTACK], party_foe_health(toy));
    values[PARTY_FOE_HARM] += values[PARTY_CHANGE];
    values[PARTY_ATTACKS]++;
    own[STAT_EXPERIENCE] += values[PARTY_ATTACK_EXPERIENCE];
    if (own[STAT_EXPERIENCE] >= values[PARTY_LEVEL_EXPERIENCE]) {
        own[STAT_EXPERIENCE] -= values[PARTY_LEVEL_EXPERIENCE];
        own[STAT_LEVEL]++;
        own[STAT_ATTACK]++;
    }
    return CALL_ATTACK;
}

static Call raise_barrier(float *values, float *own, int target) {
    values[PARTY_CHANGE] = own[STAT_MAGIC];
    if (own[STAT_MAGIC] < values[PARTY_BARRIER_COST]) {
        return CALL_NO_MAGIC;
    }
    own[STAT_MAGIC] -= values[PARTY_BARRIER_COST];
    values[PARTY_WEAKEST_SHIELDED] += (float)is_weakest(values, target);
    return CALL_BARRIER;
}

static void begin_turn(World *world, Turn turn) {
    world->toy.values[PARTY_TURN] = (float)turn;
    toy_stamp(world, PARTY_TURN_AT);
}

// With no `target` it is an attack.
static void make_call(World *world, int caller, int target) {
    float *values = world->toy.values;
    float *own = &values[party_stat(caller, STAT_LEVEL)];
    const Call call = own[STAT_HEALTH] <= 0   ? CALL_TOO_DIZZY
                      : target == NOT_PRESSED ? attack(&world->toy, own)
                                              : raise_barrier(values, own, target);
    values[PARTY_CALL] = (float)call;
    values[PARTY_CALLER] = (float)caller;
    values[PARTY_TARGET] = (float)target;
    begin_turn(world, call == CALL_ATTACK || call == CALL_BARRIER ? TURN_CALLING : TURN_WAITING);
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    Toy *toy = &world->toy;
    const int opened = toy_take_press(toy, PARTY_OPEN);
    const bool attacks = toy_take_press(toy, PARTY_ATTACK) != NOT_PRESSED;
    const int target = toy_take_press(toy, PARTY_BARRIER);
    if (opened != NOT_PRESSED) {
        open_member(toy, opened);
    }
    const int caller = (int)toy->values[PARTY_SHOWN] - 1;
    if ((attacks || target != NOT_PRESSED) && caller >= 0 &&
        (Turn)toy->values[PARTY_TURN] == TURN_WAITING) {
        make_call(world, caller, target);
    }
}

static void splash(Toy *toy) {
    for (int member = 0; member < PARTY_SIZE; member++) {
        float *own = &toy->values[party_stat(member, STAT_LEVEL)];
        const float harm = toy->values[PARTY_FOE_ATTACK] - own[STAT_DEFENCE];
        const bool is_safe = party_is_shielded(toy, member) || party_foe_health(toy) <= 0;
        const float loss = is_safe ? 0 : clamp_float(harm, 0, own[STAT_HEALTH]);
        own[STAT_HEALTH] -= loss;
        toy->values[PARTY_LOSSES + member] = loss;
    }
}

static void tick(World *world) {
    Toy *toy = &world->toy;
    const Turn turn = (Turn)toy->values[PARTY_TURN];
    if (turn == TURN_WAITING || toy_since(world, PARTY_TURN_AT) < PARTY_TURN_SECONDS) {
        return;
    }
    if (turn == TURN_SPLASHING) {
        splash(toy);
    }
    // The next jelly takes the place of a beaten one.
    if (turn == TURN_SPLASHING && party_foe_health(toy) <= 0) {
        toy->values[PARTY_FOE_HARM] = 0;
    }
    begin_turn(world, turn == TURN_CALLING ? TURN_SPLASHING : TURN_WAITING);
}

const ToyKind PARTY_TOY = {"party", VALUES, PARTY_VALUE_COUNT, .update = update, .tick = tick};
