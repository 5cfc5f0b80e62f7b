#include "chapters/zoo/rules/parade.h"

enum { APPLAUSE_TICKS = TICKS_PER_SECOND * 3 / 4 }; // too short for a further strike

TOY_STRUCT(Parade);
static const ToyValue VALUES[] = {
    TOY_WHOLE("turn", turn, 1, PARADE_MOST),
    TOY_RESULT("species_count", count),
};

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
    if (toy->was_dodged || !parade_is_dodged(world, now) || ++toy->waited < APPLAUSE_TICKS) {
        return;
    }
    for (int step = count - 1; step > 0; step--) {
        if (!parade_is_dodged(world, (now + step) % count)) {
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
        toy->waited = 0;
        toy->was_dodged = parade_is_dodged(world, index);
        world->monsters[0].kind = toy->kinds[index];
        world->monsters[0].breed = toy->breeds[index];
        toy_restage(world, stepper);
    }
}

const ToyKind PARADE_TOY = {"parade", VALUES, COUNT_OF(VALUES), .direct = direct, .tick = tick};
