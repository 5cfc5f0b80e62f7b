#include "sim/challenge.h"

#include "sim/vocabulary.h"
#include "sim/world.h"

#include <string.h>

enum { REMARK_SECONDS = 8 }; // for a slow reader

int goal_monster(const Goal *goal) {
    const Condition *first = goal->when.each;
    const bool names_one = goal->when.count > 0 && first->test == TEST_EQUAL &&
                           same_term(first->left, measure_term(MEASURE_MONSTER)) &&
                           first->right.kind == TERM_NUMBER && first->right.number >= 0;
    return names_one ? (int)first->right.number : NOBODY;
}

bool challenge_is_against(const World *world, const Actor *monster) {
    return monster->team != (world->challenge.is_trial ? world->monsters[0].team : TEAM_HERO);
}

float goal_share(const World *world, int goal) {
    return (float)world->progress.held_ticks[goal] / (float)world->challenge.goals[goal].hold_ticks;
}

bool goal_is_met(const World *world, int goal) {
    return world->progress.held_ticks[goal] >= world->challenge.goals[goal].hold_ticks;
}

int goals_met(const World *world) {
    int count = 0;
    for (int i = 0; i < world->challenge.goal_count; i++) {
        count += goal_is_met(world, i);
    }
    return count;
}

static void end_with(World *world, Outcome outcome) {
    world->progress.outcome = outcome;
    world->progress.ended_at = world->tick;
}

static bool can_be_lost(const World *world) {
    bool can_end = world->challenge.lost_when.count > 0;
    for (int i = 0; i < world->challenge.wrong_way_count; i++) {
        can_end = can_end || world->challenge.wrong_ways[i].then == THEN_END;
    }
    return can_end;
}

static void remark_on(World *world, int remark, float seconds) {
    world->progress.remark = (int16_t)remark;
    world->progress.remark_until = world->tick + ticks_of(seconds);
}

static int first_open_goal(const World *world) {
    int goal = 0;
    while (goal < world->challenge.goal_count && goal_is_met(world, goal)) {
        goal++;
    }
    return goal;
}

static bool is_on_the_way(const World *world, const WrongWay *way) {
    const bool is_due = way->at_goal == 0 || way->at_goal == first_open_goal(world) + 1;
    return is_due && conditions_hold_for_any(world, &way->when);
}

static bool is_being_taken(World *world, int index) {
    const WrongWay *way = &world->challenge.wrong_ways[index];
    const int32_t needed = max_int(1, way->hold_ticks);
    int32_t *held = &world->progress.wrong_ticks[index];
    *held = is_on_the_way(world, way) ? min_int(*held + 1, needed) : 0;
    return *held == needed;
}

// Of several, the one with the gravest consequence counts, and of those the first.
static int wrong_way_taken(World *world) {
    const WrongWay *ways = world->challenge.wrong_ways;
    int taken = -1;
    for (int i = 0; i < world->challenge.wrong_way_count; i++) {
        if (is_being_taken(world, i) && (taken < 0 || ways[i].then > ways[taken].then)) {
            taken = i;
        }
    }
    return taken;
}

// Returns whether goals may still be met in this tick.
static bool follow_wrong_way(World *world, int index) {
    const WrongWay *way = &world->challenge.wrong_ways[index];
    const bool lingers = way->hold_ticks == 0 || way->then == THEN_UNTICK;
    remark_on(world, REMARK_WRONG_WAY + index, lingers ? REMARK_SECONDS : 0);
    if (way->then == THEN_UNTICK) {
        memset(world->progress.held_ticks, 0, sizeof world->progress.held_ticks);
    } else if (way->then == THEN_END) {
        end_with(world, OUTCOME_LOST);
    }
    return way->then == THEN_GO_ON;
}

static bool asks_about(const Conditions *conditions, Measure measure) {
    bool asks = false;
    for (int i = 0; i < conditions->count; i++) {
        asks = asks || same_term(conditions->each[i].left, measure_term(measure));
    }
    return asks;
}

// A friend's defeat is no victory, unless the goal names that very monster.
static bool goal_holds(const World *world, const Goal *goal) {
    if (!asks_about(&goal->when, MEASURE_BEATEN) || goal_monster(goal) != NOBODY) {
        return conditions_hold_for_any(world, &goal->when);
    }
    for (int i = 0; i < world->monster_count; i++) {
        const Actor *monster = &world->monsters[i];
        if ((!is_beaten(monster) || challenge_is_against(world, monster)) &&
            conditions_hold(world, monster, &goal->when)) {
            return true;
        }
    }
    return false;
}

// A beaten monster is in no state.
static bool lacks_a_monster(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        if (!is_beaten(&world->monsters[i])) {
            return false;
        }
    }
    bool lacks = false;
    for (int i = 0; world->monster_count > 0 && i < world->challenge.goal_count; i++) {
        const Conditions *when = &world->challenge.goals[i].when;
        lacks = lacks || (!goal_is_met(world, i) && asks_about(when, MEASURE_STATE) &&
                          !conditions_hold_for_any(world, when));
    }
    return lacks;
}

// Returns whether all goals are met.
static bool advance_goals(World *world) {
    bool are_all_met = true;
    for (int i = 0; i < world->challenge.goal_count; i++) {
        if (!goal_is_met(world, i) && (are_all_met || !world->challenge.in_order)) {
            int32_t *held = &world->progress.held_ticks[i];
            *held = goal_holds(world, &world->challenge.goals[i]) ? *held + 1 : 0;
        }
        are_all_met = are_all_met && goal_is_met(world, i);
    }
    return are_all_met;
}

// Monsters lose interest in a dizzy hero, and that is no getting away. The blow itself still
// counts.
static bool is_hero_out(const World *world) {
    return world->hero.is_present && !is_up(&world->hero) && world->hero.hurt_at < world->tick;
}

static void judge_goals(World *world) {
    const int met_before = goals_met(world);
    if (!is_hero_out(world) && advance_goals(world)) {
        end_with(world, OUTCOME_WON);
    }
    if (goals_met(world) > met_before) {
        world->progress.remark = REMARK_NONE;
    } else if (lacks_a_monster(world)) {
        remark_on(world, REMARK_ALL_BEATEN, 0);
    }
}

void challenge_tick(World *world) {
    const Challenge *challenge = &world->challenge;
    Progress *progress = &world->progress;
    if (challenge->goal_count == 0 || progress->outcome != OUTCOME_OPEN) {
        return;
    }
    if (world->tick > progress->remark_until) {
        progress->remark = REMARK_NONE;
    }
    const int way = wrong_way_taken(world);
    const bool goes_on = way < 0 || follow_wrong_way(world, way);
    if (progress->outcome == OUTCOME_OPEN && challenge->lost_when.count > 0 &&
        conditions_hold_for_any(world, &challenge->lost_when)) {
        progress->remark = REMARK_NONE;
        end_with(world, OUTCOME_LOST);
    } else if (goes_on) {
        judge_goals(world);
    }
}

bool challenge_is_counting(const World *world) {
    const Challenge *challenge = &world->challenge;
    const Progress *progress = &world->progress;
    bool is_counting = false;
    bool is_remark_held = false;
    for (int i = 0; i < challenge->goal_count; i++) {
        is_counting |= progress->held_ticks[i] > 0 && !goal_is_met(world, i);
    }
    for (int i = 0; i < challenge->wrong_way_count; i++) {
        const int32_t held = progress->wrong_ticks[i];
        const WrongWay *way = &challenge->wrong_ways[i];
        is_counting |= held < way->hold_ticks && (held > 0 || is_on_the_way(world, way));
        is_remark_held |= held > 0 && progress->remark == REMARK_WRONG_WAY + i;
    }
    return progress->outcome == OUTCOME_OPEN &&
           (is_counting || (progress->remark != REMARK_NONE && !is_remark_held));
}

static void forget_progress(World *world, Remark why) {
    const Progress old = world->progress;
    const bool is_open = old.outcome == OUTCOME_OPEN;
    const bool loses_ticks = is_open && goals_met(world) > 0;
    world->progress = (Progress){.was_shown = old.was_shown};
    if (loses_ticks || (is_open && old.remark == (int32_t)why)) {
        remark_on(world, (int)why, REMARK_SECONDS);
    }
}

void challenge_note_arranging(World *world) {
    if (world->progress.outcome == OUTCOME_WON) {
        return;
    }
    forget_progress(world, REMARK_ARRANGED);
    if (can_be_lost(world)) {
        end_with(world, OUTCOME_ARRANGED);
    }
}

void challenge_note_new_round(World *world) {
    if (can_be_lost(world) || world->challenge.in_order) {
        forget_progress(world, REMARK_NEW_ROUND);
    }
}
