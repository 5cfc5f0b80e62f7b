#include "chapters/zoo/rules/parade.h"

#include "sim/attack.h"

enum { APPLAUSE_TICKS = TICKS_PER_SECOND * 3 / 4 }; // too short for a further strike

TOY_STRUCT(Parade);
static const ToyValue VALUES[] = {
    TOY_WHOLE("turn", turn, 1, PARADE_MOST),
    TOY_RESULT("species_count", count),
    TOY_WHOLE("asks", asks, 0, 1),
    TOY_COMMAND("answer", parade_answer, SHAPE_LANE),
    TOY_RESULT("shape", shape),
    TOY_RESULT("asking", is_asking),
    TOY_RESULT("misnamed", is_misnamed),
    TOY_RESULT("named", named),
};

void parade_answer(World *world, int choice) {
    Parade *toy = toy_state(world);
    if (toy->is_asking) {
        toy->is_asking = false;
        toy->is_misnamed = SHAPE_CIRCLE + choice != toy->shape;
        toy->is_named[toy->turn - 1] = !toy->is_misnamed;
        toy->named += !toy->is_misnamed;
    }
}

static int shape_of(HitZone zone) {
    if (zone.shape == ZONE_LANE) {
        return SHAPE_LANE;
    }
    return zone.spread >= 360 ? SHAPE_CIRCLE : SHAPE_FAN;
}

// The monster holds back while the child answers, since one pointer cannot do both.
static void follow_attack(World *world) {
    Parade *toy = toy_state(world);
    Actor *monster = &world->monsters[0];
    if (attack_is_coming(world, monster) && !toy->is_asking) {
        toy->shape = shape_of(attack_zone(world, monster));
    }
    if (monster->struck_at == world->tick) {
        toy->is_misnamed = false;
        toy->is_asking |= toy->asks && !toy->is_named[toy->turn - 1] && !monster->did_strike_hit;
    }
    if (toy->is_asking) {
        monster->ready_at = world->tick + 2 * APPLAUSE_TICKS;
    }
}

static void line_up(World *world) {
    Parade *toy = toy_state(world);
    const int count = clamp_int(world->monster_count, 1, PARADE_MOST);
    for (int i = 0; i < count; i++) {
        toy->kinds[i] = world->monsters[i].kind;
        toy->breeds[i] = world->monsters[i].breed;
    }
    toy->count = count;
    world->monster_count = min_int(world->monster_count, 1);
}

static void tick(World *world) {
    Parade *toy = toy_state(world);
    const int count = toy->count;
    const int now = toy->turn - 1;
    if (toy->staged != toy->turn || world->monster_count == 0) {
        return;
    }
    follow_attack(world);
    if (toy->was_passed || !parade_is_passed(world, now) || ++toy->waited < APPLAUSE_TICKS) {
        return;
    }
    for (int step = count - 1; step > 0; step--) {
        if (!parade_is_passed(world, (now + step) % count)) {
            toy->turn = (now + step) % count + 1;
        }
    }
}

static void direct(World *world, Stepper *stepper) {
    Parade *toy = toy_state(world);
    if (toy->count == 0) {
        line_up(world);
    }
    toy->turn = clamp_int(toy->turn, 1, toy->count);
    if (toy->staged != toy->turn) {
        const int index = toy->turn - 1;
        toy->staged = toy->turn;
        toy->waited = toy->shape = 0;
        toy->is_asking = toy->is_misnamed = false;
        toy->was_passed = parade_is_passed(world, index);
        world->monsters[0].kind = toy->kinds[index];
        world->monsters[0].breed = toy->breeds[index];
        toy_restage(world, stepper);
    }
}

const ToyKind PARADE_TOY = {"parade", VALUES, COUNT_OF(VALUES), .direct = direct, .tick = tick};
