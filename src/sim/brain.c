#include "sim/brain.h"

#include "sim/actions.h"
#include "sim/attack.h"
#include "sim/gates.h"
#include "sim/wild/needs.h"

Evidence brain_evidence(const World *world, const Actor *monster, const Rule *rule) {
    Evidence evidence = {.perception = senses_perceive(world, monster),
                         .reach = attack_longest_reach(world, monster),
                         .action = is_beaten(monster) ? ACTION_REST : action_now(world, monster),
                         .means_foe = (int16_t)!is_played(world, senses_you(world, monster)),
                         .targets_foe = (int16_t)!is_played(world, foe_of(world, monster))};
    for (int i = 0; i < rule->when.count; i++) {
        evidence.left[i] = (float)term_value(world, monster, rule->when.each[i].left);
        evidence.right[i] = (float)term_value(world, monster, rule->when.each[i].right);
    }
    return evidence;
}

// `luck` runs from -1 for the quickest thought to 1 for the slowest.
static int32_t think_ticks(const World *world, const Actor *monster, float luck) {
    const float spread = setting(world, SETTING_THINK_SPREAD);
    return max_int(1, ticks_of(stat(world, monster, FIELD_THINK) * (1 + spread * luck)));
}

static void plan_decision(const World *world, Actor *monster, bool is_first) {
    const int32_t slowest = think_ticks(world, monster, 1);
    if (setting(world, SETTING_THINK_SPREAD) == 0) {
        monster->decides_at = (world->tick / slowest + 1) * slowest;
    } else if (is_first) {
        monster->decides_at = world->tick + 1 + random_below(&monster->random, slowest);
    } else {
        const float luck = random_between(&monster->random, -1, 1);
        monster->decides_at = world->tick + think_ticks(world, monster, luck);
    }
    monster->decided_at = world->tick;
}

void brain_retime(const World *world, Actor *monster) {
    if (monster->decides_at > world->tick + think_ticks(world, monster, 1)) {
        plan_decision(world, monster, true);
    }
}

void brain_switch(const World *world, Stepper *stepper, Actor *monster, int to, int rule) {
    Switch change = {.tick = world->tick, .from = monster->state, .rule = rule};
    if (rule != NO_RULE) {
        change.evidence = brain_evidence(world, monster, &brain_of(world, monster)->rules[rule]);
    }
    if (to != monster->state) {
        stepper_report(stepper, world, monster,
                       (Event){.kind = EVENT_STATE,
                               .from = (int8_t)monster->state,
                               .to = (int8_t)to,
                               .rule = (int16_t)rule});
    }
    monster->last_switch = change;
    monster->state = to;
    // A hit is forgiven when the hunt ends.
    monster->is_provoked = monster->is_provoked && is_hunting(world, monster);
}

static void do_extras(const World *world, Actor *monster, Extras extras) {
    if (extras.count != COUNT_KEEP) {
        monster->count = extras.count == COUNT_ADD ? min_int(monster->count + 1, MOST_COUNT) : 0;
    }
    if (extras.line != 0) {
        monster->said_at = world->tick;
        monster->said_line = extras.line;
        monster->said_gist = extras.gist;
        monster->lines_said++;
    }
}

void brain_start(World *world, Stepper *stepper, Actor *monster) {
    brain_switch(world, stepper, monster, 0, NO_RULE);
    plan_decision(world, monster, true);
    action_begin(world, stepper, monster);
    do_extras(world, monster, brain_of(world, monster)->extras[0]);
}

void brain_tell(const World *world, Actor *monster, News news) {
    if (brain_requires(brain_of(world, monster), REQUIRES_NEWS)) {
        monster->coming_news |= (uint8_t)news;
    }
}

void brain_pass_on_news(World *world) {
    for (int i = 0; (world->requirements & REQUIRES_NEWS) != 0 && i < world->monster_count; i++) {
        world->monsters[i].news = world->monsters[i].coming_news;
        world->monsters[i].coming_news = 0;
    }
}

// A guardian heeds no call, and its own call fills its arena.
static bool hears_call(const World *world, PathFinder *finder, const Actor *caller,
                       const Actor *other) {
    return other != caller && other->team == caller->team && !is_beaten(other) &&
           other->guardian == GUARDIAN_NONE &&
           (vec_distance(other->at, caller->at) <= stat(world, caller, FIELD_CALL_RANGE) ||
            guardian_commands(world, finder, caller, other));
}

// A call tells calm friends where the foe is. With no foe to tell of, it is only for those whose
// brains listen for a friend.
void brain_call(World *world, Stepper *stepper, Actor *caller) {
    if (!caller->has_seen && (world->requirements & REQUIRES_NEWS) == 0) {
        return;
    }
    caller->called_at = world->tick;
    caller->woke = 0;
    for (int i = 0; i < world->monster_count; i++) {
        Actor *other = &world->monsters[i];
        const bool is_alarmed = caller->has_seen && !is_hunting(world, other);
        if ((is_alarmed || brain_requires(brain_of(world, other), REQUIRES_NEWS)) &&
            hears_call(world, stepper->finder, caller, other)) {
            if (is_alarmed) {
                senses_remember(world, other, foe_of(world, caller), caller->last_seen);
                other->was_called = true;
            }
            brain_tell(world, other, NEWS_CALL);
            other->caller = (int32_t)(caller - world->monsters);
            other->has_caller = true;
            caller->woke++;
        }
    }
}

int brain_first_true_rule(const World *world, const Actor *monster, bool is_deciding) {
    const Brain *brain = brain_of(world, monster);
    const StateSet here = is_beaten(monster) ? 0 : 1U << monster->state;
    for (int place = 0; place < brain->rule_count; place++) {
        const int i = rule_in_place(brain, place);
        const Rule *rule = &brain->rules[i];
        if ((rule->from & here) != 0 && (is_deciding || rule->every_tick) && !rule->is_off &&
            conditions_hold(world, monster, &rule->when)) {
            return i;
        }
    }
    return NO_RULE;
}

static void take_rule(World *world, Stepper *stepper, Actor *monster, int index) {
    const Brain *brain = brain_of(world, monster);
    const Rule *rule = &brain->rules[index];
    const bool was_calm = !is_hunting(world, monster);
    brain_switch(world, stepper, monster, rule->to, index);
    world->tally.alarms += was_calm && is_hunting(world, monster);
    action_begin(world, stepper, monster);
    monster->switches++;
    do_extras(world, monster, rule->extras);
    do_extras(world, monster, brain->extras[rule->to]);
    if (rule->calls || state_in(rule->to, brain->calling)) {
        brain_call(world, stepper, monster);
    }
}

// A bare `calls` is an alarm that goes with a switch, unless some brain listens for a friend.
static void stay_by_rule(const Turn *turn, const Rule *rule) {
    do_extras(turn->world, turn->actor, rule->extras);
    const bool is_listened_for = (turn->world->requirements & REQUIRES_NEWS) != 0;
    if (rule->calls &&
        (is_listened_for || rule->extras.line != 0 || rule->extras.count != COUNT_KEEP)) {
        brain_call(turn->world, turn->stepper, turn->actor);
    }
}

void brain_tick(const Turn *turn) {
    World *world = turn->world;
    Stepper *stepper = turn->stepper;
    Actor *monster = turn->actor;
    const bool is_deciding = world->tick >= monster->decides_at || monster->news != 0;
    senses_tick(world, monster, is_deciding);
    if (turn->wild != NULL) {
        needs_feel(turn, is_deciding);
    }
    const int index = brain_first_true_rule(world, monster, is_deciding);
    const Rule *rule = index == NO_RULE ? NULL : &brain_of(world, monster)->rules[index];
    if (rule != NULL && rule->rung != 0) {
        monster->rung = rule->rung;
    }
    if (rule != NULL && rule->to != monster->state) {
        take_rule(world, stepper, monster, index);
    } else {
        if (rule != NULL) {
            stay_by_rule(turn, rule);
        }
        if (is_deciding) {
            action_rethink(turn);
        }
    }
    if (is_deciding) {
        plan_decision(world, monster, false);
        stepper_report(stepper, world, monster, (Event){.kind = EVENT_DECISION});
    }
    monster->was_hit = false;
    monster->was_called = false;
}
