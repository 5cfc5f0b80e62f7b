#include "sim/combat.h"

#include "sim/attack.h"
#include "sim/gates.h"
#include "sim/things.h"
#include "sim/walk.h"

#include <assert.h>

static const float PUSH_SHARE_A_TICK = 0.25f;
static const float BUMP_DISTANCE_AT_SIZE_ONE = 0.55f;

// From one hurt to the next.
enum { BURN_TICKS = TICKS_PER_SECOND / 2, BUMP_TICKS = TICKS_PER_SECOND };

bool combat_is_peace(const World *world) {
    return !world->has_hero_hit && !has_lasted(world, world->entered_at, SETTING_PEACE);
}

static bool is_within(const World *world, Vec2 from, Vec2 to, float reach, unsigned stops) {
    return vec_distance(from, to) <= reach && line_is_clear(&world->map, from, to, stops);
}

float combat_effect_seconds(const World *world, Effect effect) {
    static const Setting LENGTHS[EFFECT_COUNT] = {[EFFECT_BURNING] = SETTING_BURN_TIME,
                                                  [EFFECT_SLOWED] = SETTING_SLOW_TIME,
                                                  [EFFECT_FALLEN] = SETTING_FALL_TIME};
    return effect == EFFECT_NONE ? 0 : setting(world, LENGTHS[effect]);
}

static void lose_health(World *world, Stepper *stepper, Actor *victim, int32_t damage,
                        int32_t to_kind) {
    assert(is_up(victim) && damage >= 0);
    victim->health = max_int(0, victim->health - damage);
    victim->hurt_at = world->tick;
    victim->hurt_damage = damage;
    victim->hurt_by = to_kind;
    if (victim->health == 0) {
        things_drop(world, victim);
    }
    if (victim->health == 0 && !is_played(world, victim)) {
        brain_switch(world, stepper, victim, STATE_BEATEN, NO_RULE);
        gate_update(world, victim->gate);
    }
}

// A wind-up is a promise about where the strike will land, so nothing moves it.
static void push_back(const World *world, Actor *victim, Vec2 from, int32_t damage) {
    const float poise = stat(world, victim, FIELD_POISE);
    victim->poise_lost += (float)damage;
    victim->stood_firm = victim->poise_lost <= poise;
    if (!victim->stood_firm && !is_doing(world, victim, ACTION_ATTACK) &&
        !is_doing(world, victim, ACTION_SHOVE)) {
        const Vec2 away = vec_unit(vec_sub(victim->at, from));
        victim->pushed = vec_scale(away, setting(world, SETTING_KNOCKBACK));
    }
    victim->poise_lost = min_float(victim->poise_lost, poise);
}

// A brain learns who hit it, and from where. A player's figure is never pushed out of their hand.
static void land_blow(World *world, Stepper *stepper, const Actor *attacker, Actor *victim,
                      Blow blow) {
    const bool has_brain = !is_played(world, victim);
    victim->hits_taken++;
    victim->effect_ends_at[blow.effect] =
        world->tick + ticks_of(combat_effect_seconds(world, blow.effect));
    victim->burnt_by = blow.effect == EFFECT_BURNING ? attacker->kind : victim->burnt_by;
    if (has_brain) {
        victim->was_hit = victim->is_provoked = true;
        if (attacker->team != victim->team) {
            senses_remember(world, victim, attacker, attacker->at);
        }
        stepper_report(stepper, world, victim, (Event){.kind = EVENT_HIT, .damage = blow.damage});
    }
    lose_health(world, stepper, victim, blow.damage, attacker->kind);
    if (has_brain && is_up(victim)) {
        push_back(world, victim, attacker->at, blow.damage);
    }
}

static void count_dodge(Tally *tally, Actor *attacker) {
    attacker->dodges++;
    tally->dodges_in_a_row++;
    tally->kinds_dodged += !tally->is_kind_dodged[attacker->kind];
    tally->is_kind_dodged[attacker->kind] = true;
}

static void strike(World *world, Stepper *stepper, Actor *attacker, Actor *victim, Blow blow) {
    if (is_match(world)) {
        blow.does_hit = blow.does_hit && match_allows_bump(world, attacker, victim);
        blow.damage = victim->health;
        world->match.sides[match_side(world, attacker)].bumps += blow.does_hit;
        // It tires, until it brings a gem home, so that spoiling the others' game wins nothing.
        attacker->health -= blow.does_hit;
    }
    attacker->struck_at = world->tick;
    attacker->did_strike_hit = blow.does_hit;
    stepper_report(stepper, world, attacker,
                   (Event){.kind = EVENT_STRIKE,
                           .target = (int16_t)(victim - world->actors),
                           .did_hit = blow.does_hit,
                           .damage = blow.does_hit ? blow.damage : 0});
    if (blow.does_hit) {
        land_blow(world, stepper, attacker, victim, blow);
    }
    if (is_played(world, victim) && blow.does_hit) {
        world->tally.dodges_in_a_row = 0;
    } else if (is_played(world, victim) && is_up(victim)) {
        count_dodge(&world->tally, attacker);
    }
}

void combat_strike(World *world, Stepper *stepper, Actor *attacker, Blow blow) {
    strike(world, stepper, attacker, &world->actors[attacker->target], blow);
}

void combat_hit(World *world, Stepper *stepper, Actor *victim) {
    const int32_t damage = world->settings.sword_damage[(int)setting(world, SETTING_SWORD)];
    if (is_up(victim)) {
        world->has_hero_hit = true;
        land_blow(world, stepper, &world->hero, victim, (Blow){true, damage, EFFECT_NONE});
    }
}

void combat_bump(World *world, Stepper *stepper) {
    Actor *hero = &world->hero;
    const bool can_hurt = is_up(hero) && setting(world, SETTING_SAFE_TOUCH) == 0;
    for (int i = 0; can_hurt && i < world->monster_count; i++) {
        Actor *monster = &world->monsters[i];
        const float touching = BUMP_DISTANCE_AT_SIZE_ONE * stat(world, monster, FIELD_SIZE);
        if (world->tick - hero->bumped_at >= BUMP_TICKS && is_foe(hero, monster) &&
            is_within(world, monster->at, hero->at, touching, blow_stops(world, monster))) {
            hero->bumped_at = world->tick;
            strike(world, stepper, monster, hero,
                   (Blow){true, (int32_t)stat(world, monster, FIELD_DAMAGE), EFFECT_NONE});
        }
    }
}

bool combat_touches(const World *world, const Actor *attacker, const Actor *victim) {
    return is_within(world, attacker->at, victim->at, stat(world, attacker, FIELD_SIZE),
                     blow_stops(world, attacker));
}

// A sword is held out over water, and the lesson on hits counts on that.
const Actor *combat_sword_target(const World *world) {
    const Actor *target = NULL;
    float reach = setting(world, SETTING_SWORD_REACH);
    for (int i = 0; i < world->monster_count; i++) {
        const Actor *monster = &world->monsters[i];
        if (is_foe(&world->hero, monster) &&
            is_within(world, world->hero.at, monster->at, reach, STOPS_EYES)) {
            target = monster;
            reach = vec_distance(world->hero.at, monster->at);
        }
    }
    return target;
}

bool combat_can_swing(const World *world) {
    return is_up(&world->hero) && !suffers(world, &world->hero, EFFECT_FALLEN) &&
           has_lasted(world, world->hero.swung_at, SETTING_SWORD_PACE);
}

void combat_swing(World *world, Stepper *stepper) {
    if (!combat_can_swing(world)) {
        return;
    }
    Actor *hero = &world->hero;
    const Actor *target = combat_sword_target(world);
    hero->swung_at = world->tick;
    hero->swing_facing = target ? vec_degrees(vec_sub(target->at, hero->at)) : hero->facing;
    if (target != NULL) {
        combat_hit(world, stepper, &world->monsters[target - world->monsters]);
    }
}

void combat_wear(World *world, Stepper *stepper, Actor *actor) {
    const int32_t burn_left = actor->effect_ends_at[EFFECT_BURNING] - world->tick;
    if (burn_left >= 0 && burn_left % BURN_TICKS == 0) {
        lose_health(world, stepper, actor, round_int(setting(world, SETTING_BURN_DAMAGE)),
                    actor->burnt_by);
    }
    if (actor->poise_lost > 0) {
        const int32_t refill_ticks = max_int(1, ticks_of(setting(world, SETTING_POISE_TIME)));
        const float refill = stat(world, actor, FIELD_POISE) / (float)refill_ticks;
        actor->poise_lost = max_float(0, actor->poise_lost - refill);
    }
    if (actor->pushed.x != 0 || actor->pushed.y != 0) {
        const float share = vec_length(actor->pushed) > 0.02f ? PUSH_SHARE_A_TICK : 1;
        const Vec2 step = vec_scale(actor->pushed, share);
        actor->at = walk_slide(turn_of(world, stepper, actor).map, actor->at, step);
        actor->pushed = vec_sub(actor->pushed, step);
    }
}
