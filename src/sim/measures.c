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

SENSE(state_now, named_state(world, me, me->state));
SENSE(state_before, named_state(world, me, me->last_switch.from));
SENSE(kind, me->kind);
SENSE(hits_taken, me->hits_taken);
SENSE(sword_hits, hits_with_sword(world, me, (int)setting(world, SETTING_SWORD)));
SENSE(weaker_sword_hits, hits_with_sword(world, me, (int)setting(world, SETTING_SWORD) - 1));
SENSE(sword_damage, world->settings.sword_damage[(int)setting(world, SETTING_SWORD)]);
SENSE(next_thought, seconds_of(me->decides_at - world->tick));
SENSE(bites_now, me->struck_at == world->tick && me->did_strike_hit);
SENSE(tricked_now, me->struck_at == world->tick && !me->did_strike_hit && me->aim.is_leading);
SENSE(woke, me->called_at == world->tick ? me->woke : 0);
SENSE(beaten, is_beaten(me));
SENSE(guardian, me->guardian != GUARDIAN_NONE);
SENSE(looted, me->is_looted);
SENSE(aim_locked, attack_is_locked(world, me));

static double runs_away(const World *world, const Actor *me) {
    const Vec2 foe = foe_of(world, me)->at;
    return is_doing(world, me, ACTION_FLEE) &&
           vec_distance(me->at, foe) > vec_distance(me->was_at, foe);
}

SENSE(dodges, me->dodges);
SENSE(dodges_in_a_row, world->tally.dodges_in_a_row);
SENSE(led_dodges, world->tally.led_dodges);
SENSE(kinds_dodged, world->tally.kinds_dodged);
SENSE(hero_still, vec_distance(world->hero.at, world->hero.was_at) == 0);
SENSE(hero_hurt, world->hero.hurt_at != TICK_LONG_AGO);
SENSE(burning, suffers(world, &world->hero, EFFECT_BURNING));
SENSE(slowed, suffers(world, &world->hero, EFFECT_SLOWED));
SENSE(fallen, suffers(world, &world->hero, EFFECT_FALLEN));
SENSE(at_door, hero_is_at(world, THING_DOOR));
SENSE(at_well, hero_is_at(world, THING_WELL));
SENSE(gems_left, things_left(world, THING_GEM));
SENSE(gates_open, gates_open_count(world));
SENSE(alarms, world->tally.alarms);
SENSE(hunters, world->tally.hunters);
SENSE(plans, world->tally.last_second.plans);
SENSE(cells_searched, world->tally.last_second.cells);
SENSE(wrong_guesses, world->tally.wrong_guesses);
SENSE(guesses_in_a_row, world->tally.guesses_in_a_row);
SENSE(right_guesses, world->tally.right_guesses);
SENSE(munching, wildling_of(world, me)->deed == DEED_MUNCH);
SENSE(sipping, wildling_of(world, me)->deed == DEED_SIP);
SENSE(in_earshot, hero_is_in_earshot(world, me->at));
SENSE(sheltered, is_sheltered(world, me));

static double dropped_food(const World *world, const Actor *me) {
    const Cell left = wildling_of(world, me)->left;
    return is_somewhere(left) && prop_at(world, left, PROP_DROPPED_FOOD) != NULL;
}

SENSE(meals, wildling_of(world, me)->meals);
SENSE(fetched, wildling_of(world, me)->fetched);
SENSE(forgotten, wildling_of(world, me)->forgotten);
SENSE(break_outs, wildling_of(world, me)->break_outs);
SENSE(on_bridge_row,
      map_tile(&world->map, cell_at(me->at)) == TILE_BRIDGE ? cell_at(me->at).y : -1);

static int action_in(const World *world, const Actor *me, int state) {
    return state == STATE_BEATEN ? -1 : (int)brain_of(world, me)->actions[state];
}

SENSE(action, action_in(world, me, me->state));
SENSE(action_before, me->switches > 0 ? action_in(world, me, me->last_switch.from) : -1);
SENSE(same_as_second,
      world->monster_count > 1 && action(world, me) == action(world, &world->monsters[1]));
SENSE(time_of_run, seconds_of(world->tick - world->round_began_at));
SENSE(monster_number, (int)(me - world->monsters));
SENSE(home_distance, vec_distance(me->at, me->home));
SENSE(hero_distance, vec_distance(me->at, world->hero.at));
SENSE(brought, me->brought);
SENSE(corners, me->corners_passed);
SENSE(switches, me->switches);
SENSE(still, vec_distance(me->at, me->was_at) == 0);
SENSE(at_exit, is_at_thing(world, me, THING_DOOR));
SENSE(speaks, is_speaking(world, me));
SENSE(lines_said, me->lines_said);
SENSE(said, me->said_gist);
SENSE(knocks, world->tally.knocks);
SENSE(doors_locked, things_left(world, THING_LOCKED_DOOR));
SENSE(hero_has_key, carries(world, &world->hero, THING_KEY));
SENSE(hero_on_plate, is_on_plate(world, &world->hero));
SENSE(hero_brought, world->hero.brought);

// Of a match, as the first monster's team sees it.
SENSE(score, world->match.sides[0].gems);
SENSE(rival_score, world->match.sides[1].gems);
SENSE(stolen, world->match.sides[0].stolen);
SENSE(robbed, world->match.sides[1].stolen);
SENSE(bumps, world->match.sides[0].bumps);
SENSE(bumped, world->match.sides[1].bumps);
SENSE(match_over, match_is_over(world));
SENSE(match_won, match_winner(world) == 0);
SENSE(match_lost, match_winner(world) == 1);
SENSE(steered, player_of(world, me) != NOBODY);

static double team_brought(const World *world, const Actor *me) {
    int count = 0;
    for (int i = 0; i <= world->monster_count; i++) {
        count += world->actors[i].team == me->team ? world->actors[i].brought : 0;
    }
    return count;
}

static double foes_left(const World *world, const Actor *me) {
    int count = 0;
    for (int i = 0; i < world->monster_count; i++) {
        count += is_foe(me, &world->monsters[i]);
    }
    return count;
}

static double spotted(const World *world, const Actor *me) {
    bool is_spotted = false;
    for (int i = 0; i < world->monster_count; i++) {
        is_spotted |= world->monsters[i].has_seen && foe_of(world, &world->monsters[i]) == me;
    }
    return is_spotted;
}

const SenseRow MEASURES[] = {
    [MEASURE_STATE] = {"state", .value = state_now},
    [MEASURE_STATE_BEFORE] = {"state_before", .value = state_before},
    [MEASURE_KIND] = {"kind", .value = kind},
    [MEASURE_HITS_TAKEN] = {"hits_taken", .value = hits_taken},
    [MEASURE_HITS_NEEDED] = {"hits_needed", .value = sword_hits},
    [MEASURE_WEAKER_SWORD_HITS] = {"weaker_sword_hits", .value = weaker_sword_hits},
    [MEASURE_SWORD_DAMAGE] = {"sword_damage", .value = sword_damage},
    [MEASURE_ACTION] = {"action", .value = action},
    [MEASURE_ACTION_BEFORE] = {"action_before", .value = action_before},
    [MEASURE_SAID] = {"said", .value = said},
    [MEASURE_MONSTER] = {"monster", .value = monster_number},
    [MEASURE_BEATEN] = {"beaten", .value = beaten},
    {"time", .value = time_of_run},
    {"same_as_second", .value = same_as_second},
    {"home_distance", .value = home_distance},
    {"hero_distance", .value = hero_distance},
    {"brought", .value = brought},
    {"team_brought", .value = team_brought},
    {"score", .value = score},
    {"rival_score", .value = rival_score},
    {"stolen", .value = stolen},
    {"robbed", .value = robbed},
    {"bumps", .value = bumps},
    {"bumped", .value = bumped},
    {"match_over", .value = match_over},
    {"match_won", .value = match_won},
    {"match_lost", .value = match_lost},
    {"steered", .value = steered},
    {"corners", .value = corners},
    {"switches", .value = switches},
    {"still", .value = still},
    {"at_exit", .value = at_exit},
    {"speaks", .value = speaks},
    {"lines_said", .value = lines_said},
    {"knocks", .value = knocks},
    {"spotted", .value = spotted},
    {"foes_left", .value = foes_left},
    {"doors_locked", .value = doors_locked},
    {"hero_has_key", .value = hero_has_key},
    {"hero_on_plate", .value = hero_on_plate},
    {"hero_brought", .value = hero_brought},
    {"next_thought", .value = next_thought},
    {"bites_now", .value = bites_now},
    {"tricked_now", .value = tricked_now},
    {"woke", .value = woke},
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
