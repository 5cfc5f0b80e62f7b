#include "chapters/boxes/rules/stomp.h"

#include "base/slide.h"

enum { FREEZE_TICKS = 28, DIZZY_TICKS = 70, LEAP = 54, THROW = 52 };
enum { CLOSE = 14, TICKS_TO_REACT_AND_LAND = 110 };

// In pixels and ticks.
static const float RUN = 0.9f;
static const float GRAVITY = 0.06f;
static const float JUMP_RISE = 2.4f;
static const float BOUNCE_RISE = 1.9f;
static const float OUCH_RISE = 1.1f;

static const float PHASE_TICKS[CACTUS_PHASE_COUNT] = {170, 50, 60};

TOY_STRUCT(Stomp);
static const ToyValue VALUES[] = {
    TOY_WHOLE("target_x", target, 0, STOMP_WIDTH),
    TOY_WHOLE("jump", wants_jump, 0, 1),
    TOY_WHOLE("feet_x", x, 6, STOMP_WIDTH - 6),
    TOY_RESULT("lift", lift),
    TOY_RESULT("rise", rise),
    TOY_RESULT("walked", walked),
    TOY_RESULT("phase", phase),
    TOY_RESULT("phase_ticks", phase_ticks),
    TOY_RESULT("aims_up", aims_up),
    TOY_RESULT("frozen", frozen),
    TOY_RESULT("dizzy", dizzy),
    TOY_RESULT("bounces", bounces),
    TOY_RESULT("close_calls", close_calls),
    TOY_RESULT("cactus_is_calm", is_calm),
};

Vec2 stomp_feet(const Stomp *toy) {
    return vec(toy->x, STOMP_GROUND - toy->lift);
}

Box stomp_hit_box(const Stomp *toy) {
    return box_rounded(box_standing(stomp_feet(toy), figure_box_size(BOX_HIT)));
}

Box stomp_attack_box(const Stomp *toy) {
    const Vec2 size = toy->aims_up ? vec(28, 38) : vec(60, 14);
    return box_standing(vec(CACTUS_X, STOMP_GROUND), size);
}

Box stomp_zone(const Stomp *toy, Zone zone) {
    if (zone == ZONE_SOFT) {
        return box_standing(vec(CACTUS_X, STOMP_GROUND - 15), vec(28, 9));
    }
    return toy->phase == CACTUS_ATTACKING ? stomp_attack_box(toy)
                                          : box_standing(vec(CACTUS_X, STOMP_GROUND), vec(24, 14));
}

Zone stomp_nearest_zone(const Stomp *toy) {
    const float soft = box_widest_gap(stomp_hit_box(toy), stomp_zone(toy, ZONE_SOFT));
    const float prickly = box_widest_gap(stomp_hit_box(toy), stomp_zone(toy, ZONE_PRICKLY));
    const bool is_above = stomp_hit_box(toy).y1 < stomp_zone(toy, ZONE_PRICKLY).y0;
    return is_above && soft < prickly ? ZONE_SOFT : ZONE_PRICKLY;
}

float stomp_phase_share(const Stomp *toy) {
    return (float)toy->phase_ticks / PHASE_TICKS[toy->phase];
}

bool stomp_is_within_leap(const Stomp *toy) {
    return fabsf(toy->x - CACTUS_X) <= LEAP;
}

bool stomp_has_time_to_jump(const Stomp *toy) {
    const float left =
        PHASE_TICKS[CACTUS_CALM] + PHASE_TICKS[CACTUS_WINDING_UP] - (float)toy->phase_ticks;
    return toy->phase == CACTUS_CALM && left >= TICKS_TO_REACT_AND_LAND;
}

static bool stands_close(const Stomp *toy) {
    const float gap = box_widest_gap(stomp_hit_box(toy), stomp_attack_box(toy));
    return toy->lift == 0 && toy->dizzy == 0 && gap > 0 && gap <= CLOSE;
}

static void next_phase(Stomp *toy) {
    if (toy->phase == CACTUS_ATTACKING) {
        toy->close_calls += toy->close_ticks >= toy->phase_ticks;
        toy->aims_up = !toy->aims_up;
    }
    toy->phase = (toy->phase + 1) % CACTUS_PHASE_COUNT;
    toy->phase_ticks = 0;
}

static void move(Stomp *toy) {
    static const Box WALLS[] = {{0, STOMP_GROUND, STOMP_WIDTH, STOMP_HEIGHT},
                                {-1, -STOMP_HEIGHT, 0, STOMP_HEIGHT},
                                {STOMP_WIDTH, -STOMP_HEIGHT, STOMP_WIDTH + 1, STOMP_HEIGHT}};
    const float way = toy->target - toy->x;
    if (toy->wants_jump && toy->lift == 0 && fabsf(way) <= LEAP) {
        toy->wants_jump = false;
        toy->rise = JUMP_RISE;
    }
    toy->rise -= GRAVITY;
    const Vec2 step = vec(clamp_float(way, -RUN, RUN), -toy->rise);
    const Vec2 feet = slide_among(box_standing(vec(0, 0), figure_box_size(BOX_HIT)), WALLS,
                                  COUNT_OF(WALLS), stomp_feet(toy), step);
    toy->walked += fabsf(feet.x - toy->x);
    toy->x = feet.x;
    toy->lift = STOMP_GROUND - feet.y;
    if (toy->lift < 2 * SLIDE_SKIN) {
        toy->lift = 0;
        toy->rise = 0;
    }
}

static void throw_back(Stomp *toy, float rise) {
    toy->target = (float)CACTUS_X + (float)(toy->x > CACTUS_X ? THROW : -THROW);
    toy->wants_jump = false;
    toy->rise = rise;
    toy->frozen = FREEZE_TICKS;
}

// A bounce makes the cactus attack upwards, so staying on top of it does not win.
static void collide(Stomp *toy) {
    const Zone zone = stomp_nearest_zone(toy);
    if (!box_overlaps(stomp_hit_box(toy), stomp_zone(toy, zone))) {
        return;
    }
    if (zone == ZONE_PRICKLY) {
        toy->bounces = 0;
        toy->dizzy = DIZZY_TICKS;
        throw_back(toy, OUCH_RISE);
    } else if (toy->rise < 0) {
        toy->bounces++;
        throw_back(toy, BOUNCE_RISE);
        toy->phase = CACTUS_WINDING_UP;
        toy->phase_ticks = 0;
        toy->aims_up = true;
    }
}

static void tick(World *world) {
    Stomp *toy = toy_state(world);
    if (toy->frozen > 0) {
        toy->frozen--;
        return;
    }
    toy->phase_ticks++;
    if (stomp_phase_share(toy) >= 1) {
        next_phase(toy);
    }
    move(toy);
    toy->close_ticks = toy->phase == CACTUS_ATTACKING ? toy->close_ticks + stands_close(toy) : 0;
    if (toy->dizzy > 0) {
        toy->dizzy--;
    } else {
        collide(toy);
    }
}

static void update(World *world) {
    Stomp *toy = toy_state(world);
    toy->is_calm = toy->phase == CACTUS_CALM;
}

const ToyKind STOMP_TOY = {"stomp", VALUES, COUNT_OF(VALUES), .update = update, .tick = tick};
