#include "chapters/boxes/rules/stomp.h"

#include "base/slide.h"
#include "sim/world.h"

enum { FREEZE_TICKS = 28, DIZZY_TICKS = 70, LEAP = 54, THROW = 52 };

// In pixels and ticks.
static const float RUN = 0.9f;
static const float GRAVITY = 0.06f;
static const float JUMP_RISE = 2.4f;
static const float BOUNCE_RISE = 1.9f;
static const float OUCH_RISE = 1.1f;

static const float PHASE_TICKS[CACTUS_PHASE_COUNT] = {170, 50, 60};

static const Field VALUES[STOMP_VALUE_COUNT] = {
    TOY_WHOLE("target_x", 0, STOMP_WIDTH),
    TOY_WHOLE("jump", 0, 1),
    TOY_WHOLE("feet_x", 6, STOMP_WIDTH - 6),
    TOY_RESULT("lift"),
    TOY_RESULT("rise"),
    TOY_RESULT("walked"),
    TOY_RESULT("phase"),
    TOY_RESULT("phase_ticks"),
    TOY_RESULT("aims_up"),
    TOY_RESULT("frozen"),
    TOY_RESULT("dizzy"),
    TOY_RESULT("bounces"),
    TOY_RESULT("cactus_is_calm"),
};

Vec2 stomp_feet(const Toy *toy) {
    return vec(toy->values[STOMP_X], STOMP_GROUND - toy->values[STOMP_LIFT]);
}

Box stomp_hit_box(const Toy *toy) {
    return box_rounded(box_standing(stomp_feet(toy), figure_box_size(BOX_HIT)));
}

Box stomp_attack_box(const Toy *toy) {
    const Vec2 size = toy->values[STOMP_AIMS_UP] != 0 ? vec(28, 38) : vec(60, 14);
    return box_standing(vec(CACTUS_X, STOMP_GROUND), size);
}

Box stomp_zone(const Toy *toy, Zone zone) {
    if (zone == ZONE_SOFT) {
        return box_standing(vec(CACTUS_X, STOMP_GROUND - 15), vec(28, 9));
    }
    return toy->values[STOMP_PHASE] == CACTUS_ATTACKING
               ? stomp_attack_box(toy)
               : box_standing(vec(CACTUS_X, STOMP_GROUND), vec(24, 14));
}

Zone stomp_nearest_zone(const Toy *toy) {
    const float soft = box_widest_gap(stomp_hit_box(toy), stomp_zone(toy, ZONE_SOFT));
    const float prickly = box_widest_gap(stomp_hit_box(toy), stomp_zone(toy, ZONE_PRICKLY));
    const bool is_above = stomp_hit_box(toy).y1 < stomp_zone(toy, ZONE_PRICKLY).y0;
    return is_above && soft < prickly ? ZONE_SOFT : ZONE_PRICKLY;
}

float stomp_phase_share(const Toy *toy) {
    return toy->values[STOMP_PHASE_TICKS] / PHASE_TICKS[(int)toy->values[STOMP_PHASE]];
}

static void next_phase(float *values) {
    if (values[STOMP_PHASE] == CACTUS_ATTACKING) {
        values[STOMP_AIMS_UP] = 1 - values[STOMP_AIMS_UP];
    }
    values[STOMP_PHASE] = (float)(((int)values[STOMP_PHASE] + 1) % CACTUS_PHASE_COUNT);
    values[STOMP_PHASE_TICKS] = 0;
}

static void move(Toy *toy) {
    static const Box WALLS[] = {{0, STOMP_GROUND, STOMP_WIDTH, STOMP_HEIGHT},
                                {-1, -STOMP_HEIGHT, 0, STOMP_HEIGHT},
                                {STOMP_WIDTH, -STOMP_HEIGHT, STOMP_WIDTH + 1, STOMP_HEIGHT}};
    float *values = toy->values;
    const float way = values[STOMP_TARGET] - values[STOMP_X];
    if (values[STOMP_JUMP] != 0 && values[STOMP_LIFT] == 0 && fabsf(way) <= LEAP) {
        values[STOMP_JUMP] = 0;
        values[STOMP_RISE] = JUMP_RISE;
    }
    values[STOMP_RISE] -= GRAVITY;
    const Vec2 step = vec(clamp_float(way, -RUN, RUN), -values[STOMP_RISE]);
    const Vec2 feet = slide_among(box_standing(vec(0, 0), figure_box_size(BOX_HIT)), WALLS,
                                  COUNT_OF(WALLS), stomp_feet(toy), step);
    values[STOMP_WALKED] += fabsf(feet.x - values[STOMP_X]);
    values[STOMP_X] = feet.x;
    values[STOMP_LIFT] = STOMP_GROUND - feet.y;
    if (values[STOMP_LIFT] < 2 * SLIDE_SKIN) {
        values[STOMP_LIFT] = 0;
        values[STOMP_RISE] = 0;
    }
}

static void throw_back(float *values, float rise) {
    values[STOMP_TARGET] = (float)CACTUS_X + (float)(values[STOMP_X] > CACTUS_X ? THROW : -THROW);
    values[STOMP_JUMP] = 0;
    values[STOMP_RISE] = rise;
    values[STOMP_FROZEN] = FREEZE_TICKS;
}

// A bounce makes the cactus attack upwards, so staying on top of it does not win.
static void collide(Toy *toy) {
    float *values = toy->values;
    const Zone zone = stomp_nearest_zone(toy);
    if (!box_overlaps(stomp_hit_box(toy), stomp_zone(toy, zone))) {
        return;
    }
    if (zone == ZONE_PRICKLY) {
        values[STOMP_BOUNCES] = 0;
        values[STOMP_DIZZY] = DIZZY_TICKS;
        throw_back(values, OUCH_RISE);
    } else if (values[STOMP_RISE] < 0) {
        values[STOMP_BOUNCES]++;
        throw_back(values, BOUNCE_RISE);
        values[STOMP_PHASE] = CACTUS_WINDING_UP;
        values[STOMP_PHASE_TICKS] = 0;
        values[STOMP_AIMS_UP] = 1;
    }
}

static void tick(World *world) {
    Toy *toy = &world->toy;
    float *values = toy->values;
    if (values[STOMP_FROZEN] > 0) {
        values[STOMP_FROZEN]--;
        return;
    }
    values[STOMP_PHASE_TICKS]++;
    if (stomp_phase_share(toy) >= 1) {
        next_phase(values);
    }
    move(toy);
    if (values[STOMP_DIZZY] > 0) {
        values[STOMP_DIZZY]--;
    } else {
        collide(toy);
    }
}

static void update(World *world, PathFinder *finder) {
    (void)finder;
    float *values = world->toy.values;
    values[STOMP_IS_CALM] = (float)(values[STOMP_PHASE] == CACTUS_CALM);
}

const ToyKind STOMP_TOY = {"stomp", VALUES, STOMP_VALUE_COUNT, .update = update, .tick = tick};
