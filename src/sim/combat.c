#include "sim/combat.h"

#include "sim/stepper.h"
#include "sim/walk.h"

static const float PUSH_SHARE_A_TICK = 0.25f;

bool combat_is_peace(const World *world) {
    return !world->has_hero_hit &&
           world->tick - world->round_began_at < ticks_of(setting(world, SETTING_PEACE));
}

static bool is_within(const World *world, Vec2 from, Vec2 to, float reach) {
    return vec_distance(from, to) <= reach && sight_is_clear(&world->map, from, to);
}

bool combat_reaches(const World *world, const Monster *monster, Vec2 point) {
    return is_within(world, monster->at, point, stat(world, monster, FIELD_REACH));
}

bool combat_reaches_hero(const World *world, const Monster *monster) {
    return hero_is_up(&world->hero) && combat_reaches(world, monster, world->hero.at);
}

void combat_strike(World *world, Stepper *stepper, Monster *monster) {
    const bool does_hit = combat_reaches_hero(world, monster);
    const int32_t damage = does_hit ? (int32_t)stat(world, monster, FIELD_DAMAGE) : 0;
    monster->struck_at = world->tick;
    monster->did_strike_hit = does_hit;
    monster->ready_at = world->tick + ticks_of(stat(world, monster, FIELD_COOLDOWN));
    if (does_hit) {
        Hero *hero = &world->hero;
        hero->health = max_int(0, hero->health - damage);
        hero->hurt_at = world->tick;
        hero->hurt_damage = damage;
        hero->hurt_by = monster->kind;
    }
    stepper_report(stepper, world, monster,
                   (Event){.kind = EVENT_STRIKE, .did_hit = does_hit, .damage = damage});
}

// A wind-up is a promise about where the strike will land, so nothing moves it.
static void push_back(const World *world, Monster *monster, int32_t damage) {
    const float poise = stat(world, monster, FIELD_POISE);
    monster->poise_lost += (float)damage;
    if (monster->poise_lost > poise && !is_doing(world, monster, ACTION_ATTACK)) {
        const Vec2 away = vec_unit(vec_sub(monster->at, world->hero.at));
        monster->pushed = vec_scale(away, setting(world, SETTING_KNOCKBACK));
    }
    monster->poise_lost = min_float(monster->poise_lost, poise);
}

void combat_hit(World *world, Stepper *stepper, Monster *monster) {
    if (is_beaten(monster)) {
        return;
    }
    const int32_t damage = world->settings.sword_damage[(int)setting(world, SETTING_SWORD)];
    world->has_hero_hit = true;
    monster->health = max_int(0, monster->health - damage);
    monster->hits_taken++;
    monster->hit_at = world->tick;
    monster->hit_damage = damage;
    monster->was_hit = true;
    monster->is_provoked = true;
    senses_remember(world, monster, world->hero.at);
    stepper_report(stepper, world, monster, (Event){.kind = EVENT_HIT, .damage = damage});
    if (monster->health == 0) {
        brain_switch(world, stepper, monster, STATE_BEATEN, NO_RULE);
    } else {
        push_back(world, monster, damage);
    }
}

const Monster *combat_sword_target(const World *world) {
    const Monster *target = NULL;
    float reach = setting(world, SETTING_SWORD_REACH);
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        if (!is_beaten(monster) && is_within(world, world->hero.at, monster->at, reach)) {
            target = monster;
            reach = vec_distance(world->hero.at, monster->at);
        }
    }
    return target;
}

bool combat_can_swing(const World *world) {
    return hero_is_up(&world->hero) &&
           world->tick - world->hero.swung_at >= ticks_of(setting(world, SETTING_SWORD_PACE));
}

void combat_swing(World *world, Stepper *stepper) {
    if (!combat_can_swing(world)) {
        return;
    }
    Hero *hero = &world->hero;
    const Monster *target = combat_sword_target(world);
    hero->swung_at = world->tick;
    hero->swing_facing = target ? vec_degrees(vec_sub(target->at, hero->at)) : hero->facing;
    if (target != NULL) {
        combat_hit(world, stepper, &world->monsters[target - world->monsters]);
    }
}

void combat_recover(const World *world, Monster *monster) {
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
