#include "sim/actions.h"

#include "sim/attack.h"
#include "sim/escape.h"
#include "sim/legs.h"
#include "sim/walk.h"
#include "sim/wild/behaviours.h"

// Degrees a second.
static const float SLOW_TURN = 60;
static const float BRISK_TURN = 240;
static const float QUICK_TURN = 720;

static const float CIRCLE_SHARE_OF_REACH = 0.9f; // close enough to bite once it is ready
static const float CIRCLE_SHARE_OF_SPEED = 0.45f;

enum { STROLL_TRIES = 8 };

static void set_done(const World *world, Actor *monster, bool is_done) {
    if (is_done && !monster->is_done) {
        monster->done_at = world->tick;
        monster->look_from = monster->facing;
    }
    monster->is_done = is_done;
}

static void look_about(Actor *monster, float turns, float degrees, float speed) {
    legs_turn(monster, monster->look_from + degrees * monster->circling * wave(turns), speed);
}

void action_time_rest(const World *world, Actor *monster) {
    const float seconds = random_between(&monster->random, stat(world, monster, FIELD_SHORT_REST),
                                         stat(world, monster, FIELD_LONG_REST));
    monster->action_ends_at = world->tick + ticks_of(seconds);
}

static void begin_rest(World *world, Stepper *stepper, Actor *monster) {
    (void)stepper;
    action_time_rest(world, monster);
}

static void rest(World *world, Stepper *stepper, Actor *monster) {
    (void)stepper;
    const float rested = seconds_of(world->tick - monster->last_switch.tick);
    if (monster->glimpse_ticks > ticks_of(setting(world, SETTING_GLIMPSE_TIME))) {
        legs_face(monster, world->hero.at, SLOW_TURN);
    } else if (monster->glimpse_ticks == 0 && rested > 0.5f) {
        look_about(monster, (rested - 0.5f) / 5, 18, SLOW_TURN);
    }
    monster->is_done = world->tick >= monster->action_ends_at && monster->glimpse_ticks == 0;
}

// Only straight strolls: a way round a wall could lead far from home.
static void begin_stroll(World *world, Stepper *stepper, Actor *monster) {
    const float range = stat(world, monster, FIELD_STROLL);
    for (int try = 0; try < STROLL_TRIES; try++) {
        const Vec2 direction = vec_from_degrees(random_between(&monster->random, 0, 360));
        const float distance = range * random_between(&monster->random, 0.3f, 0.95f);
        const Vec2 goal = vec_along(monster->home, direction, distance);
        if (vec_distance(monster->at, goal) >= range / 4 &&
            walk_is_clear(&world->map, monster->at, goal)) {
            legs_plan(world, stepper, monster, goal);
            return;
        }
    }
}

static void begin_going_home(World *world, Stepper *stepper, Actor *monster) {
    legs_plan(world, stepper, monster, monster->home);
}

static void stroll(World *world, Stepper *stepper, Actor *monster) {
    if (!monster->is_done) {
        const float speed = stat(world, monster, FIELD_WANDER_SPEED);
        set_done(world, monster, legs_follow(world, stepper, monster, speed));
    }
}

static void stare(World *world, Stepper *stepper, Actor *monster) {
    (void)stepper;
    if (monster->has_seen) {
        legs_face(monster, monster->last_seen, QUICK_TURN);
    }
    set_done(world, monster, true);
}

static void plan_to_last_seen(World *world, Stepper *stepper, Actor *monster) {
    if (monster->has_seen) {
        legs_plan(world, stepper, monster, monster->last_seen);
    }
}

static void circle(const World *world, const Stepper *stepper, Actor *monster) {
    const float speed = stat(world, monster, FIELD_CHASE_SPEED);
    const float stride = speed * CIRCLE_SHARE_OF_SPEED * TICK_SECONDS;
    const Vec2 from_hero = vec_sub(monster->at, monster->last_seen);
    const Vec2 outward =
        vec_length(from_hero) > 0 ? vec_unit(from_hero) : vec_from_degrees(monster->facing + 180);
    const float radius = stat(world, monster, FIELD_REACH) * CIRCLE_SHARE_OF_REACH;
    const float back_off = clamp_float(radius - vec_length(from_hero), -stride, stride);
    const Vec2 step =
        vec_along(vec_scale(outward, back_off), vec_across(outward), stride * monster->circling);
    if (!walk_is_clear(&world->map, monster->at, vec_add(monster->at, step))) {
        monster->circling = -monster->circling;
    } else {
        legs_step(world, stepper, monster, step, speed);
    }
    legs_face(monster, monster->last_seen, QUICK_TURN);
}

static void chase(World *world, Stepper *stepper, Actor *monster) {
    const bool is_in_touch = monster->has_seen && world->tick - monster->seen_at <= 1;
    if (is_in_touch && attack_reaches(world, monster, monster->last_seen)) {
        circle(world, stepper, monster);
        return;
    }
    legs_follow(world, stepper, monster, stat(world, monster, FIELD_CHASE_SPEED));
    set_done(world, monster, route_is_finished(&monster->route));
    if (monster->is_done && monster->has_seen) {
        legs_face(monster, monster->last_seen, QUICK_TURN);
    }
}

static void begin_attack(World *world, Stepper *stepper, Actor *monster) {
    (void)stepper;
    attack_begin(world, monster);
}

static void attack(World *world, Stepper *stepper, Actor *monster) {
    attack_tick(world, stepper, monster);
    const int32_t recovery = ticks_of(stat(world, monster, FIELD_RECOVER));
    set_done(world, monster, world->tick >= monster->aim.strikes_at + recovery);
}

static void guard(World *world, Stepper *stepper, Actor *monster) {
    (void)stepper;
    legs_turn(monster, monster->home_facing, BRISK_TURN);
    set_done(world, monster, true);
}

static void search(World *world, Stepper *stepper, Actor *monster) {
    if (monster->is_done) {
        look_about(monster, seconds_of(world->tick - monster->done_at) / 2.5f, 80, BRISK_TURN);
        legs_step(world, stepper, monster, vec(0, 0), stat(world, monster, FIELD_WANDER_SPEED));
    } else {
        const float speed = stat(world, monster, FIELD_CHASE_SPEED);
        set_done(world, monster, legs_follow(world, stepper, monster, speed));
    }
}

// It is done once it is well away from where it last perceived the hero, or cornered.
static void plan_flight(World *world, Stepper *stepper, Actor *monster) {
    const Escape escape = {.map = &world->map, .from = monster->at, .danger = monster->last_seen};
    Vec2 place;
    const bool runs =
        monster->has_seen &&
        vec_distance(escape.from, escape.danger) < stat(world, monster, FIELD_GIVE_UP) &&
        escape_find(&escape, &place);
    if (runs) {
        legs_plan(world, stepper, monster, place);
    }
    set_done(world, monster, !runs);
}

static void flee(World *world, Stepper *stepper, Actor *monster) {
    if (monster->is_done) {
        stare(world, stepper, monster);
    } else {
        legs_follow(world, stepper, monster, stat(world, monster, FIELD_CHASE_SPEED));
    }
}

typedef void Behaviour(World *world, Stepper *stepper, Actor *monster);

typedef struct {
    const char *name;
    Behaviour *begin, *tick, *rethink;
} ActionKind;

#define WILD_ACTION(name)                                                                          \
    { (name), behaviour_begin, behaviour_tick, behaviour_rethink }

static const ActionKind ACTIONS[ACTION_COUNT] = {
    [ACTION_REST] = {"rest", begin_rest, rest, NULL},
    [ACTION_STROLL] = {"stroll", begin_stroll, stroll, legs_check_route},
    [ACTION_STARE] = {"stare", NULL, stare, NULL},
    [ACTION_CHASE] = {"chase", plan_to_last_seen, chase, plan_to_last_seen},
    [ACTION_ATTACK] = {"attack", begin_attack, attack, NULL},
    [ACTION_SEARCH] = {"search", plan_to_last_seen, search, legs_check_route},
    [ACTION_GO_HOME] = {"go_home", begin_going_home, stroll, legs_check_route},
    [ACTION_GUARD] = {"guard", NULL, guard, NULL},
    [ACTION_FLEE] = {"flee", plan_flight, flee, plan_flight},
    [ACTION_LIE_LOW] = WILD_ACTION("lie_low"),
    [ACTION_ROAM] = WILD_ACTION("roam"),
    [ACTION_GO_TO_BED] = WILD_ACTION("go_to_bed"),
    [ACTION_SLEEP] = WILD_ACTION("sleep"),
    [ACTION_EAT] = WILD_ACTION("eat"),
    [ACTION_DRINK] = WILD_ACTION("drink"),
    [ACTION_CLIMB] = WILD_ACTION("climb"),
    [ACTION_HIDE] = WILD_ACTION("hide"),
    [ACTION_BOLT] = WILD_ACTION("bolt"),
    [ACTION_FIGHT] = WILD_ACTION("fight"),
    [ACTION_INSPECT] = WILD_ACTION("inspect"),
    [ACTION_HUNT] = WILD_ACTION("hunt"),
    [ACTION_GO_BACK] = WILD_ACTION("go_back"),
    [ACTION_SHELTER] = WILD_ACTION("shelter"),
    [ACTION_BREAK_OUT] = WILD_ACTION("break_out"),
};

Names action_names(void) {
    return NAMES_OF(ACTIONS);
}

static const ActionKind *action_of(const World *world, const Actor *monster) {
    return &ACTIONS[action_now(world, monster)];
}

void action_begin(World *world, Stepper *stepper, Actor *monster) {
    monster->is_done = false;
    monster->route = (Route){0};
    monster->progress_at = world->tick;
    monster->look_from = monster->facing;
    if (action_of(world, monster)->begin != NULL) {
        action_of(world, monster)->begin(world, stepper, monster);
    }
}

void action_tick(World *world, Stepper *stepper, Actor *monster) {
    action_of(world, monster)->tick(world, stepper, monster);
}

void action_rethink(World *world, Stepper *stepper, Actor *monster) {
    if (action_of(world, monster)->rethink != NULL) {
        action_of(world, monster)->rethink(world, stepper, monster);
    }
}
