#include "sim/vocabulary.h"

#include "sim/attack.h"
#include "sim/combat.h"
#include "sim/gates.h"
#include "sim/hero.h"
#include "sim/levels.h"
#include "sim/wild/instincts.h"

// A wall box cannot always get to the very spot: the hero may have stood in a corner.
static const float AT_THE_SPOT = 0.45f;

static const char *const SENSE_NAMES[SENSE_COUNT] = {
    [SENSE_SEES_HERO] = "sees_hero",
    [SENSE_HEARS_HERO] = "hears_hero",
    [SENSE_NOTICES_HERO] = "notices_hero",
    [SENSE_DISTANCE] = "distance",
    [SENSE_IN_REACH] = "in_reach",
    [SENSE_READY] = "ready",
    [SENSE_PEACEFUL] = "peaceful",
    [SENSE_WAS_HIT] = "was_hit",
    [SENSE_PROVOKED] = "provoked",
    [SENSE_CALLED] = "called",
    [SENSE_DONE] = "done",
    [SENSE_AT_LAST_SEEN] = "at_last_seen",
    [SENSE_UNSEEN_TIME] = "unseen_time",
    [SENSE_STATE_TIME] = "state_time",
    [SENSE_TIME_THERE] = "time_there",
    [SENSE_AT_GATE] = "at_gate",
    [SENSE_HEALTH_LEFT] = "health_left",
    [SENSE_HEALTH_PERCENT] = "health_percent",
    [SENSE_HUNGER] = "hunger",
    [SENSE_THIRST] = "thirst",
    [SENSE_SLEEP] = "sleep",
    [SENSE_HUNGRY] = "hungry",
    [SENSE_THIRSTY] = "thirsty",
    [SENSE_SLEEPY] = "sleepy",
    [SENSE_STARVING] = "starving",
    [SENSE_SUSPICION] = "suspicion",
    [SENSE_TRAPPED] = "trapped",
    [SENSE_WAS_HURT] = "was_hurt",
    [SENSE_CORNERED] = "cornered",
    [SENSE_FOLLOWED_TIME] = "followed_time",
    [SENSE_WATCHED] = "watched",
    [SENSE_FOUND_OUT] = "found_out",
    [SENSE_IN_HIDING] = "in_hiding",
    [SENSE_AT_TREE] = "at_tree",
    [SENSE_HAS_FOOD] = "has_food",
    [SENSE_KNOWS_COVER] = "knows_cover",
    [SENSE_KNOWS_BED] = "knows_bed",
    [SENSE_KNOWS_SHELTER] = "knows_shelter",
    [SENSE_KNOWS_WATER] = "knows_water",
    [SENSE_KNOWS_FOOD] = "knows_food",
    [SENSE_KNOWS_BAIT] = "knows_bait",
    [SENSE_LEFT_SOMETHING] = "left_something",
    [SENSE_ESCAPE_TIME] = "escape_time",
    [SENSE_NIGHT] = "night",
    [SENSE_BAD_WEATHER] = "bad_weather",
    [SENSE_AT_LEISURE] = "at_leisure",
    [SENSE_STATE] = "state",
    [SENSE_STATE_BEFORE] = "state_before",
    [SENSE_NEXT_THOUGHT] = "next_thought",
    [SENSE_BITES_NOW] = "bites_now",
    [SENSE_WOKE] = "woke",
    [SENSE_BEATEN] = "beaten",
    [SENSE_HITS_TAKEN] = "hits_taken",
    [SENSE_HITS_NEEDED] = "hits_needed",
    [SENSE_WEAKER_SWORD_HITS] = "weaker_sword_hits",
    [SENSE_SWORD_DAMAGE] = "sword_damage",
    [SENSE_HERO_STILL] = "hero_still",
    [SENSE_GEMS_LEFT] = "gems_left",
    [SENSE_AT_DOOR] = "at_door",
    [SENSE_ALARMS] = "alarms",
    [SENSE_HUNTERS] = "hunters",
    [SENSE_PLANS] = "plans",
    [SENSE_RIGHT_GUESSES] = "right_guesses",
    [SENSE_GUARDIAN] = "guardian",
    [SENSE_KIND] = "kind",
    [SENSE_AIM_LOCKED] = "aim_locked",
    [SENSE_DODGES] = "dodges",
    [SENSE_DODGES_IN_A_ROW] = "dodges_in_a_row",
    [SENSE_LED_DODGES] = "led_dodges",
    [SENSE_KINDS_DODGED] = "kinds_dodged",
    [SENSE_HERO_HURT] = "hero_hurt",
    [SENSE_BURNING] = "burning",
    [SENSE_SLOWED] = "slowed",
    [SENSE_FALLEN] = "fallen",
    [SENSE_GATES_OPEN] = "gates_open",
    [SENSE_LOOTED] = "looted",
    [SENSE_AT_WELL] = "at_well",
    [SENSE_RUNS_AWAY] = "runs_away",
    [SENSE_MUNCHING] = "munching",
    [SENSE_SIPPING] = "sipping",
    [SENSE_IN_EARSHOT] = "in_earshot",
    [SENSE_SHELTERED] = "sheltered",
    [SENSE_MEALS] = "meals",
    [SENSE_DROPPED_FOOD] = "dropped_food",
    [SENSE_FETCHED] = "fetched",
    [SENSE_FORGOTTEN] = "forgotten",
    [SENSE_BREAK_OUTS] = "break_outs",
    [SENSE_ON_BRIDGE_ROW] = "on_bridge_row",
};

Names sense_names(void) {
    return NAMES_OF(SENSE_NAMES);
}

static float time_since(const World *world, int32_t tick) {
    return seconds_of(world->tick - tick);
}

static float brain_sense(const World *world, const Actor *monster, Sense sense) {
    switch (sense) {
    case SENSE_SEES_HERO:
        return perception_sees(senses_perceive(world, monster));
    case SENSE_HEARS_HERO:
        return perception_hears(senses_perceive(world, monster));
    case SENSE_NOTICES_HERO:
        return perception_notices(senses_perceive(world, monster));
    case SENSE_DISTANCE:
        return vec_distance(monster->at, world->hero.at);
    case SENSE_IN_REACH:
        return (float)(combat_reaches_hero(world, monster) &&
                       perception_notices(senses_perceive(world, monster)));
    case SENSE_READY:
        return (float)(world->tick >= monster->ready_at);
    case SENSE_PEACEFUL:
        return combat_is_peace(world);
    case SENSE_WAS_HIT:
        return monster->was_hit;
    case SENSE_PROVOKED:
        return monster->is_provoked;
    case SENSE_CALLED:
        return monster->was_called;
    case SENSE_DONE:
        return monster->is_done;
    case SENSE_AT_LAST_SEEN:
        return (float)(vec_distance(monster->at, monster->last_seen) <= AT_THE_SPOT);
    case SENSE_UNSEEN_TIME:
        return time_since(world, monster->seen_at);
    case SENSE_STATE_TIME:
        return time_since(world, monster->last_switch.tick);
    case SENSE_TIME_THERE:
        return monster->is_done ? time_since(world, monster->done_at) : -1;
    case SENSE_AT_GATE:
        return guardian_feels_hero(world, monster);
    case SENSE_HEALTH_PERCENT:
        return 100 * (float)monster->health / stat(world, monster, FIELD_HEALTH);
    default:
        return (float)monster->health;
    }
}

static int hits_with_sword(const World *world, const Actor *monster, int sword) {
    return hits_needed((int)stat(world, monster, FIELD_HEALTH),
                       world->settings.sword_damage[sword]);
}

// A scene's conditions name the states of its first monster's brain, and no other brain is in
// those.
static int named_state(const World *world, const Actor *monster, int state) {
    return brain_of(world, monster) == brain_of(world, &world->monsters[0]) ? state : STATE_BEATEN;
}

static int fight_sense(const World *world, const Actor *monster, Sense sense) {
    switch (sense) {
    case SENSE_GUARDIAN:
        return monster->guardian != GUARDIAN_NONE;
    case SENSE_KIND:
        return monster->kind;
    case SENSE_AIM_LOCKED:
        return attack_is_locked(world, monster);
    case SENSE_DODGES:
        return monster->dodges;
    case SENSE_DODGES_IN_A_ROW:
        return world->tally.dodges_in_a_row;
    case SENSE_LED_DODGES:
        return world->tally.led_dodges;
    case SENSE_KINDS_DODGED:
        return world->tally.kinds_dodged;
    case SENSE_HERO_HURT:
        return world->hero.hurt_at != TICK_LONG_AGO;
    case SENSE_BURNING:
        return suffers(world, &world->hero, EFFECT_BURNING);
    case SENSE_SLOWED:
        return suffers(world, &world->hero, EFFECT_SLOWED);
    case SENSE_FALLEN:
        return suffers(world, &world->hero, EFFECT_FALLEN);
    case SENSE_GATES_OPEN:
        return gates_open_count(world);
    case SENSE_RUNS_AWAY:
        return is_doing(world, monster, ACTION_FLEE) &&
               vec_distance(monster->at, world->hero.at) >
                   vec_distance(monster->was_at, world->hero.at);
    case SENSE_LOOTED:
        return monster->is_looted;
    default:
        return hero_is_at(world, THING_WELL);
    }
}

static int challenge_sense(const World *world, const Actor *monster, Sense sense) {
    const int sword = (int)setting(world, SETTING_SWORD);
    switch (sense) {
    case SENSE_STATE:
        return named_state(world, monster, monster->state);
    case SENSE_STATE_BEFORE:
        return named_state(world, monster, monster->last_switch.from);
    case SENSE_BITES_NOW:
        return monster->struck_at == world->tick && monster->did_strike_hit;
    case SENSE_WOKE:
        return monster->called_at == world->tick ? monster->woke : 0;
    case SENSE_BEATEN:
        return is_beaten(monster);
    case SENSE_HITS_TAKEN:
        return monster->hits_taken;
    case SENSE_HITS_NEEDED:
        return hits_with_sword(world, monster, sword);
    case SENSE_WEAKER_SWORD_HITS:
        return hits_with_sword(world, monster, sword - 1);
    case SENSE_SWORD_DAMAGE:
        return world->settings.sword_damage[sword];
    case SENSE_HERO_STILL:
        return vec_distance(world->hero.at, world->hero.was_at) == 0;
    case SENSE_GEMS_LEFT:
        return things_left(world, THING_GEM);
    case SENSE_AT_DOOR:
        return hero_is_at(world, THING_DOOR);
    case SENSE_ALARMS:
        return world->tally.alarms;
    case SENSE_HUNTERS:
        return world->tally.hunters;
    case SENSE_PLANS:
        return world->tally.last_second.plans;
    case SENSE_RIGHT_GUESSES:
        return world->tally.right_guesses;
    default:
        return fight_sense(world, monster, sense);
    }
}

float sense_value(const World *world, const Actor *monster, Sense sense) {
    if (sense_is_wild(sense)) {
        return instinct_value(world, monster, sense);
    }
    if (sense == SENSE_NEXT_THOUGHT) {
        return -time_since(world, monster->decides_at);
    }
    return (int)sense < SENSES_OF_A_BRAIN ? brain_sense(world, monster, sense)
                                          : (float)challenge_sense(world, monster, sense);
}
