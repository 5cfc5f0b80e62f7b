// What challenges, solutions and lesson texts can ask beside the senses. No brain knows these.
#include "sim/attack.h"
#include "sim/gates.h"
#include "sim/hero.h"
#include "sim/levels.h"
#include "sim/vocabulary.h"
#include "sim/wild/needs.h"
#include "sim/wild/props.h"

// A scene's conditions name the states of its first monster's brain, and no other is in those.
static int named_state(const World *world, const Actor *me, int state) {
    return brain_of(world, me) == brain_of(world, &world->monsters[0]) ? state : STATE_BEATEN;
}

static int hits_with_sword(const World *world, const Actor *me, int sword) {
    return hits_needed((int)stat(world, me, FIELD_HEALTH), world->settings.sword_damage[sword]);
}

// Not each of them needs both of its arguments.
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static double state_now(const World *world, const Actor *me) {
    return named_state(world, me, me->state);
}

static double state_before(const World *world, const Actor *me) {
    return named_state(world, me, me->last_switch.from);
}

static double kind(const World *world, const Actor *me) {
    return me->kind;
}

static double hits_taken(const World *world, const Actor *me) {
    return me->hits_taken;
}

static double sword_hits(const World *world, const Actor *me) {
    return hits_with_sword(world, me, (int)setting(world, SETTING_SWORD));
}

static double weaker_sword_hits(const World *world, const Actor *me) {
    return hits_with_sword(world, me, (int)setting(world, SETTING_SWORD) - 1);
}

static double sword_damage(const World *world, const Actor *me) {
    return world->settings.sword_damage[(int)setting(world, SETTING_SWORD)];
}

static double next_thought(const World *world, const Actor *me) {
    return seconds_of(me->decides_at - world->tick);
}

static double bites_now(const World *world, const Actor *me) {
    return me->struck_at == world->tick && me->did_strike_hit;
}

static double woke(const World *world, const Actor *me) {
    return me->called_at == world->tick ? me->woke : 0;
}

static double beaten(const World *world, const Actor *me) {
    return is_beaten(me);
}

static double guardian(const World *world, const Actor *me) {
    return me->guardian != GUARDIAN_NONE;
}

static double looted(const World *world, const Actor *me) {
    return me->is_looted;
}

static double aim_locked(const World *world, const Actor *me) {
    return attack_is_locked(world, me);
}

static double runs_away(const World *world, const Actor *me) {
    const Vec2 foe = foe_of(world, me)->at;
    return is_doing(world, me, ACTION_FLEE) &&
           vec_distance(me->at, foe) > vec_distance(me->was_at, foe);
}

static double dodges(const World *world, const Actor *me) {
    return me->dodges;
}

static double dodges_in_a_row(const World *world, const Actor *me) {
    return world->tally.dodges_in_a_row;
}

static double led_dodges(const World *world, const Actor *me) {
    return world->tally.led_dodges;
}

static double kinds_dodged(const World *world, const Actor *me) {
    return world->tally.kinds_dodged;
}

static double hero_still(const World *world, const Actor *me) {
    return vec_distance(world->hero.at, world->hero.was_at) == 0;
}

static double hero_hurt(const World *world, const Actor *me) {
    return world->hero.hurt_at != TICK_LONG_AGO;
}

static double burning(const World *world, const Actor *me) {
    return suffers(world, &world->hero, EFFECT_BURNING);
}

static double slowed(const World *world, const Actor *me) {
    return suffers(world, &world->hero, EFFECT_SLOWED);
}

static double fallen(const World *world, const Actor *me) {
    return suffers(world, &world->hero, EFFECT_FALLEN);
}

static double at_door(const World *world, const Actor *me) {
    return hero_is_at(world, THING_DOOR);
}

static double at_well(const World *world, const Actor *me) {
    return hero_is_at(world, THING_WELL);
}

static double gems_left(const World *world, const Actor *me) {
    return things_left(world, THING_GEM);
}

static double gates_open(const World *world, const Actor *me) {
    return gates_open_count(world);
}

static double alarms(const World *world, const Actor *me) {
    return world->tally.alarms;
}

static double hunters(const World *world, const Actor *me) {
    return world->tally.hunters;
}

static double plans(const World *world, const Actor *me) {
    return world->tally.last_second.plans;
}

static double cells_searched(const World *world, const Actor *me) {
    return world->tally.last_second.cells;
}

static double wrong_guesses(const World *world, const Actor *me) {
    return world->tally.wrong_guesses;
}

static double guesses_in_a_row(const World *world, const Actor *me) {
    return world->tally.guesses_in_a_row;
}

static double right_guesses(const World *world, const Actor *me) {
    return world->tally.right_guesses;
}

static double munching(const World *world, const Actor *me) {
    return wildling_of(world, me)->deed == DEED_MUNCH;
}

static double sipping(const World *world, const Actor *me) {
    return wildling_of(world, me)->deed == DEED_SIP;
}

static double in_earshot(const World *world, const Actor *me) {
    return hero_is_in_earshot(world, me->at);
}

static double sheltered(const World *world, const Actor *me) {
    return is_sheltered(world, me);
}

static double dropped_food(const World *world, const Actor *me) {
    const Cell left = wildling_of(world, me)->left;
    return is_somewhere(left) && prop_at(world, left, PROP_DROPPED_FOOD) != NULL;
}

static double meals(const World *world, const Actor *me) {
    return wildling_of(world, me)->meals;
}

static double fetched(const World *world, const Actor *me) {
    return wildling_of(world, me)->fetched;
}

static double forgotten(const World *world, const Actor *me) {
    return wildling_of(world, me)->forgotten;
}

static double break_outs(const World *world, const Actor *me) {
    return wildling_of(world, me)->break_outs;
}

static double on_bridge_row(const World *world, const Actor *me) {
    return map_tile(&world->map, cell_at(me->at)) == TILE_BRIDGE ? cell_at(me->at).y : -1;
}

// NOLINTEND(misc-unused-parameters)

const SenseRow MEASURES[] = {
    [MEASURE_STATE] = {"state", .value = state_now},
    [MEASURE_STATE_BEFORE] = {"state_before", .value = state_before},
    [MEASURE_KIND] = {"kind", .value = kind},
    [MEASURE_HITS_TAKEN] = {"hits_taken", .value = hits_taken},
    [MEASURE_HITS_NEEDED] = {"hits_needed", .value = sword_hits},
    [MEASURE_WEAKER_SWORD_HITS] = {"weaker_sword_hits", .value = weaker_sword_hits},
    [MEASURE_SWORD_DAMAGE] = {"sword_damage", .value = sword_damage},
    {"next_thought", .value = next_thought},
    {"bites_now", .value = bites_now},
    {"woke", .value = woke},
    {"beaten", .value = beaten},
    {"guardian", .value = guardian},
    {"looted", .value = looted},
    {"aim_locked", .value = aim_locked},
    {"runs_away", .value = runs_away},
    {"dodges", .value = dodges},
    {"dodges_in_a_row", .value = dodges_in_a_row},
    {"led_dodges", .value = led_dodges},
    {"kinds_dodged", .value = kinds_dodged},
    {"hero_still", .value = hero_still},
    {"hero_hurt", .value = hero_hurt},
    {"burning", .value = burning},
    {"slowed", .value = slowed},
    {"fallen", .value = fallen},
    {"at_door", .value = at_door},
    {"at_well", .value = at_well},
    {"gems_left", .value = gems_left},
    {"gates_open", .value = gates_open},
    {"alarms", .value = alarms},
    {"hunters", .value = hunters},
    {"plans", .value = plans},
    {"cells_searched", .value = cells_searched},
    {"right_guesses", .value = right_guesses},
    {"wrong_guesses", .value = wrong_guesses},
    {"guesses_in_a_row", .value = guesses_in_a_row},
    {"munching", munching, .requirements = REQUIRES_NEEDS},
    {"sipping", sipping, .requirements = REQUIRES_NEEDS},
    {"in_earshot", in_earshot, .requirements = REQUIRES_NEEDS},
    {"sheltered", sheltered, .requirements = REQUIRES_NEEDS},
    {"dropped_food", dropped_food, .requirements = REQUIRES_NEEDS},
    {"meals", meals, .requirements = REQUIRES_NEEDS},
    {"fetched", fetched, .requirements = REQUIRES_NEEDS},
    {"forgotten", forgotten, .requirements = REQUIRES_NEEDS},
    {"break_outs", break_outs, .requirements = REQUIRES_NEEDS},
    {"on_bridge_row", on_bridge_row, .requirements = REQUIRES_NEEDS},
};

Names measure_names(void) {
    return NAMES_OF(MEASURES);
}
