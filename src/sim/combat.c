#include "sim/combat.h"

#include "sim/attack.h"
#include "sim/gates.h"
#include "sim/stepper.h"
#include "sim/walk.h"

static const float PUSH_SHARE_A_TICK = 0.25f;
static const float BUMP_DISTANCE_AT_SIZE_ONE = 0.55f;

// From one hurt to the next.
enum { BURN_TICKS = TICKS_PER_SECOND / 2, BUMP_TICKS = TICKS_PER_SECOND };

bool combat_is_peace(const World *world) {
    return !world->has_hero_hit && !has_lasted(world, world->entered_at, SETTING_PEACE);
}

static bool is_within(const World *world, Vec2 from, Vec2 to, float reach) {
    return vec_distance(from, to) <= reach && sight_is_clear(&world->map, from, to);
}

bool combat_reaches_hero(const World *world, const Actor *monster) {
    return is_up(&world->hero) && attack_reaches(world, monster, world->hero.at);
}

float combat_effect_seconds(const World *world, Effect effect) {
    static const Setting LENGTHS[EFFECT_COUNT] = {[EFFECT_BURNING] = SETTING_BURN_TIME,
                                                  [EFFECT_SLOWED] = SETTING_SLOW_TIME,
                                                  [EFFECT_FALLEN] = SETTING_FALL_TIME};
    return effect == EFFECT_NONE ? 0 : setting(world, LENGTHS[effect]);
}

static void hurt_hero(World *world, int32_t damage, int32_t kind) {
    Actor *hero = &world->hero;
    hero->health = max_int(0, hero->health - damage);
    hero->hurt_at = world->tick;
    hero->hurt_damage = damage;
    hero->hurt_by = kind;
}

static void count_dodge(Tally *tally, Actor *monster) {
    monster->dodges++;
    tally->dodges_in_a_row++;
    tally->kinds_dodged += !tally->is_kind_dodged[monster->kind];
    tally->is_kind_dodged[monster->kind] = true;
}

void combat_strike(World *world, Stepper *stepper, Actor *monster, Blow blow) {
    Actor *hero = &world->hero;
    monster->struck_at = world->tick;
    monster->did_strike_hit = blow.does_hit;
    if (blow.does_hit) {
        hurt_hero(world, blow.damage, monster->kind);
        hero->effect_ends_at[blow.effect] =
            world->tick + ticks_of(combat_effect_seconds(world, blow.effect));
        hero->burnt_by = blow.effect == EFFECT_BURNING ? monster->kind : hero->burnt_by;
        world->tally.dodges_in_a_row = 0;
    } else if (is_up(hero)) {
        count_dodge(&world->tally, monster);
    }
    stepper_report(stepper, world, monster,
                   (Event){.kind = EVENT_STRIKE,
                           .did_hit = blow.does_hit,
                           .damage = blow.does_hit ? blow.damage : 0});
}

static void bump_into_monsters(World *world, Stepper *stepper) {
    for (int i = 0; i < world->monster_count; i++) {
        Actor *monster = &world->monsters[i];
        const float touching = BUMP_DISTANCE_AT_SIZE_ONE * stat(world, monster, FIELD_SIZE);
        if (!is_beaten(monster) && is_within(world, monster->at, world->hero.at, touching)) {
            world->hero.bumped_at = world->tick;
            combat_strike(world, stepper, monster,
                          (Blow){true, (int32_t)stat(world, monster, FIELD_DAMAGE), EFFECT_NONE});
            return;
        }
    }
}

void combat_wear_hero(World *world, Stepper *stepper) {
    const Actor *hero = &world->hero;
    const int32_t burn_left = hero->effect_ends_at[EFFECT_BURNING] - world->tick;
    if (is_up(hero) && burn_left >= 0 && burn_left % BURN_TICKS == 0) {
        hurt_hero(world, round_int(setting(world, SETTING_BURN_DAMAGE)), hero->burnt_by);
    }
    if (is_up(hero) && setting(world, SETTING_SAFE_TOUCH) == 0 &&
        world->tick - hero->bumped_at >= BUMP_TICKS) {
        bump_into_monsters(world, stepper);
    }
}

// A wind-up is a promise about where the strike will land, so nothing moves it.
static void push_back(const World *world, Actor *monster, int32_t damage) {
    const float poise = stat(world, monster, FIELD_POISE);
    monster->poise_lost += (float)damage;
    monster->stood_firm = monster->poise_lost <= poise;
    if (!monster->stood_firm && !is_doing(world, monster, ACTION_ATTACK)) {
        const Vec2 away = vec_unit(vec_sub(monster->at, world->hero.at));
        monster->pushed = vec_scale(away, setting(world, SETTING_KNOCKBACK));
    }
    monster->poise_lost = min_float(monster->poise_lost, poise);
}

void combat_hit(World *world, Stepper *stepper, Actor *monster) {
    if (is_beaten(monster)) {
        return;
    }
    const int32_t damage = world->settings.sword_damage[(int)setting(world, SETTING_SWORD)];
    world->has_hero_hit = true;
    monster->health = max_int(0, monster->health - damage);
    monster->hits_taken++;
    monster->hurt_at = world->tick;
    monster->hurt_damage = damage;
    monster->was_hit = true;
    monster->is_provoked = true;
    senses_remember(world, monster, world->hero.at);
    stepper_report(stepper, world, monster, (Event){.kind = EVENT_HIT, .damage = damage});
    if (monster->health == 0) {
        brain_switch(world, stepper, monster, STATE_BEATEN, NO_RULE);
        gate_update(world, monster->gate);
    } else {
        push_back(world, monster, damage);
    }
}

const Actor *combat_sword_target(const World *world) {
    const Actor *target = NULL;
    float reach = setting(world, SETTING_SWORD_REACH);
    for (int i = 0; i < world->monster_count; i++) {
        const Actor *monster = &world->monsters[i];
        if (!is_beaten(monster) && is_within(world, world->hero.at, monster->at, reach)) {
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

void combat_recover(const World *world, Actor *monster) {
    if (monster->poise_lost > 0) {
        const int32_t refill_ticks = max_int(1, ticks_of(setting(world, SETTING_POISE_TIME)));
        const float refill = stat(world, monster, FIELD_POISE) / (float)refill_ticks;
        monster->poise_lost = max_float(0, monster->poise_lost - refill);
    }
    if (monster->pushed.x != 0 || monster->pushed.y != 0) {
        const float share = vec_length(monster->pushed) > 0.02f ? PUSH_SHARE_A_TICK : 1;
        const Vec2 step = vec_scale(monster->pushed, share);
        monster->at = walk_slide(&world->map, monster->at, step);
        monster->pushed = vec_sub(monster->pushed, step);
    }
}
