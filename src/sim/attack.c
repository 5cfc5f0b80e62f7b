#include "sim/attack.h"

#include "sim/combat.h"
#include "sim/movement.h"
#include "sim/shots.h"
#include "sim/walk.h"

static const float AIMING_TURN = 720;        // degrees a second
static const float SHOT_OVERSHOOT = 1.5f;    // times the reach, so that backing off is no way out
static const float NOSE_AT_SIZE_ONE = 0.55f; // a ram stops this short, so its head does the hitting

static float reach_of(const World *world, const Actor *monster, const Attack *attack) {
    return stat(world, monster, FIELD_REACH) * attack->reach;
}

// Only a shot flies over water.
static unsigned stops_of(const World *world, const Actor *monster, const Attack *attack) {
    return attack->style == STYLE_SHOT ? STOPS_EYES : blow_stops(world, monster);
}

// A leap needs floor all the way: no monster gets over water.
static bool can_get_to(const World *world, const Actor *monster, const Attack *attack, Vec2 point) {
    const float distance = vec_distance(monster->at, point);
    return distance <= reach_of(world, monster, attack) &&
           line_is_clear(&world->map, monster->at, point, stops_of(world, monster, attack)) &&
           (attack->style != STYLE_LEAP || distance <= attack->width / 2 ||
            walk_is_clear(&world->map, monster->at, point));
}

// Of those that get there, the one with the shortest reach; equals take turns. Or else -1.
static int choose_attack(const World *world, const Actor *monster, Vec2 point) {
    const Attacks *attacks = &world->breeds[monster->breed].attacks;
    int best = -1;
    for (int i = 0; i < attacks->count; i++) {
        const Attack *attack = &attacks->each[i];
        const bool is_better = best < 0 || attack->reach < attacks->each[best].reach ||
                               (attack->reach == attacks->each[best].reach &&
                                best == monster->aim.attack && monster->ready_at > 0);
        if (is_better && can_get_to(world, monster, attack, point)) {
            best = i;
        }
    }
    return best;
}

bool attack_reaches(const World *world, const Actor *monster, Vec2 point) {
    return choose_attack(world, monster, point) >= 0;
}

float attack_longest_reach(const World *world, const Actor *monster) {
    const Attacks *attacks = &world->breeds[monster->breed].attacks;
    float reach = 0;
    for (int i = 0; i < attacks->count; i++) {
        reach = max_float(reach, reach_of(world, monster, &attacks->each[i]));
    }
    return reach;
}

static bool is_dash(const Attack *attack) {
    return attack->style == STYLE_RAM || attack->style == STYLE_LEAP;
}

HitZone attack_zone(const World *world, const Actor *monster) {
    const Attack *attack = attack_of(world, monster);
    const Aim *aim = &monster->aim;
    const Vec2 from = world->tick < monster->action_ends_at ? monster->at : aim->from;
    const float reach = reach_of(world, monster, attack);
    const unsigned stops = stops_of(world, monster, attack);
    switch (attack->style) {
    case STYLE_RAM:
        return zone_lane(&world->map, from, aim->facing, reach, attack->width, stops);
    case STYLE_LEAP:
        return (HitZone){ZONE_FAN, aim->target, aim->facing, attack->width / 2, 360, stops};
    case STYLE_SHOT:
        return zone_lane(&world->map, from, aim->facing, reach * SHOT_OVERSHOOT + attack->reverse,
                         attack->width, stops);
    case STYLE_SWING:
        break;
    }
    return (HitZone){ZONE_FAN, from, aim->facing, reach, attack->angle, stops};
}

static void aim_at(Actor *monster, Vec2 target) {
    const Vec2 way = vec_sub(target, monster->at);
    monster->aim.target = target;
    monster->aim.facing = vec_length(way) > 0 ? vec_degrees(way) : monster->facing;
}

// Where its target will be when the shot gets there, going by what the shooter has just seen.
static void lead_the_target(const World *world, Actor *monster) {
    const bool is_in_touch = world->tick - monster->seen_at <= 1;
    const float pace = is_in_touch ? vec_length(monster->seen_step) * TICKS_PER_SECOND : 0;
    const float until_shot =
        seconds_of(monster->action_ends_at - max_int(world->tick, monster->aim.locks_at));
    const float flight =
        vec_distance(monster->at, monster->last_seen) / attack_of(world, monster)->speed;
    const float ahead = min_float(until_shot + flight, setting(world, SETTING_LEAD)) *
                        min_float(pace, setting(world, SETTING_HERO_SPEED));
    aim_at(monster, vec_along(monster->last_seen, vec_unit(monster->seen_step), ahead));
    monster->aim.is_leading = ahead > 0;
    monster->facing = monster->aim.facing;
}

static void plan_dash(const World *world, Actor *monster, const Attack *attack) {
    Aim *aim = &monster->aim;
    if (attack->style == STYLE_RAM) {
        const float nose = NOSE_AT_SIZE_ONE * stat(world, monster, FIELD_SIZE);
        const float length = max_float(0, attack_zone(world, monster).length - nose);
        aim->target = vec_along(monster->at, vec_from_degrees(aim->facing), length);
    } else if (!can_get_to(world, monster, attack, aim->target) ||
               !walk_is_clear(&world->map, monster->at, aim->target)) {
        aim->target = monster->at;
    }
    aim->strikes_at += ticks_of(vec_distance(monster->at, aim->target) / attack->speed);
}

void attack_begin(const Turn *turn) {
    const World *world = turn->world;
    Actor *monster = turn->actor;
    const int32_t wind_up = max_int(1, ticks_of(stat(world, monster, FIELD_WIND_UP)));
    const Vec2 target = monster->has_seen ? monster->last_seen : monster->at;
    monster->action_ends_at = world->tick + wind_up;
    monster->pushed = vec(0, 0);
    monster->aim = (Aim){.attack = max_int(0, choose_attack(world, monster, target)),
                         .began_at = world->tick,
                         .locks_at = world->tick,
                         .strikes_at = monster->action_ends_at};
    aim_at(monster, target);
    const Attack *attack = attack_of(world, monster);
    if (attack->style == STYLE_SHOT) {
        monster->aim.locks_at += max_int(0, wind_up - ticks_of(setting(world, SETTING_AIM_LOCK)));
        lead_the_target(world, monster);
    } else if (is_dash(attack)) {
        plan_dash(world, monster, attack);
    }
}

// Straight on or not at all: sliding along a wall would leave the line that it has shown.
static void move_by(const World *world, Actor *monster, Vec2 step) {
    const Vec2 to = vec_add(monster->at, step);
    if (walk_is_clear(&world->map, monster->at, to)) {
        move_to(monster, to);
    }
}

static void wind_up(const World *world, Actor *monster, const Attack *attack) {
    const Aim *aim = &monster->aim;
    if (attack->reverse > 0 && world->tick <= aim->locks_at) {
        const int32_t ticks = aim->locks_at - monster->last_switch.tick;
        move_by(world, monster,
                vec_scale(vec_from_degrees(aim->facing), -attack->reverse / (float)ticks));
    }
    if (attack->style == STYLE_SHOT) {
        if (world->tick <= aim->locks_at) {
            lead_the_target(world, monster);
        }
    } else if (world->tick < monster->action_ends_at) {
        // Only a swing that goes all round can follow its target without moving its zone.
        if (attack->style == STYLE_SWING && attack->angle >= 360) {
            move_face(monster, monster->last_seen, AIMING_TURN);
        } else {
            move_turn(monster, aim->facing, AIMING_TURN);
        }
    }
    monster->aim.from = monster->at;
}

static void strike(World *world, Stepper *stepper, Actor *monster, const Attack *attack) {
    const HitZone zone = attack_zone(world, monster);
    const int32_t damage = (int32_t)stat(world, monster, FIELD_DAMAGE);
    monster->ready_at = world->tick + ticks_of(stat(world, monster, FIELD_COOLDOWN));
    if (attack->style == STYLE_SHOT) {
        shots_launch(world, stepper,
                     (Projectile){zone, *attack, 0, (int32_t)(monster - world->monsters), damage,
                                  monster->aim.is_leading});
        return;
    }
    const Actor *foe = foe_of(world, monster);
    const bool does_hit = is_foe(monster, foe) && zone_holds(&world->map, &zone, foe->at);
    combat_strike(world, stepper, monster, (Blow){does_hit, damage, attack->effect});
}

void attack_tick(const Turn *turn) {
    World *world = turn->world;
    Actor *monster = turn->actor;
    const Attack *attack = attack_of(world, monster);
    const int32_t ticks_left = monster->aim.strikes_at - world->tick;
    if (world->tick <= monster->action_ends_at) {
        wind_up(world, monster, attack);
    } else if (ticks_left >= 0) {
        const Vec2 rest = vec_sub(monster->aim.target, monster->at);
        move_by(world, monster, vec_scale(rest, 1 / (float)(ticks_left + 1)));
    }
    if (ticks_left == 0) {
        strike(world, turn->stepper, monster, attack);
    }
}
