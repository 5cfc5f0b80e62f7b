#include "chapters/zoo/rules/parade.h"

#include "chapters/zoo/rules/restage.h"

enum { APPLAUSE_TICKS = TICKS_PER_SECOND * 3 / 4 }; // too short for a further strike

static const Field VALUES[PARADE_VALUE_COUNT] = {
    TOY_WHOLE("turn", 1, PARADE_MOST),
    TOY_RESULT("species_count"),
};

static void line_up(World *world) {
    float *values = world->toy.values;
    const int count = clamp_int(world->monster_count, 1, PARADE_MOST);
    for (int i = 0; i < count; i++) {
        values[PARADE_KINDS + i] = (float)world->monsters[i].kind;
        values[PARADE_BREEDS + i] = (float)world->monsters[i].breed;
    }
    values[PARADE_COUNT] = (float)count;
    world->monster_count = min_int(world->monster_count, 1);
}

static void tick(World *world) {
    float *values = world->toy.values;
    const int count = (int)values[PARADE_COUNT];
    const int now = (int)values[PARADE_TURN] - 1;
    if (values[PARADE_WAS_DODGED] != 0 || !parade_is_dodged(world, now) ||
        ++values[PARADE_WAITED] < APPLAUSE_TICKS) {
        return;
    }
    for (int step = count - 1; step > 0; step--) {
        if (!parade_is_dodged(world, (now + step) % count)) {
            values[PARADE_TURN] = (float)((now + step) % count + 1);
        }
    }
}

static void update(World *world, PathFinder *finder) {
    float *values = world->toy.values;
    if (values[PARADE_COUNT] == 0) {
        line_up(world);
    }
    values[PARADE_TURN] = clamp_float(values[PARADE_TURN], 1, values[PARADE_COUNT]);
    if (values[PARADE_STAGED] != values[PARADE_TURN]) {
        const int index = (int)values[PARADE_TURN] - 1;
        values[PARADE_STAGED] = values[PARADE_TURN];
        values[PARADE_WAITED] = 0;
        values[PARADE_WAS_DODGED] = parade_is_dodged(world, index);
        world->monsters[0].kind = parade_kind(world, index);
        world->monsters[0].breed = (int32_t)values[PARADE_BREEDS + index];
        toy_restage(world, finder);
    }
}

const ToyKind PARADE_TOY = {"parade", VALUES, PARADE_VALUE_COUNT, .update = update, .tick = tick};
