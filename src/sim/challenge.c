#include "sim/challenge.h"

#include "sim/world.h"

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
    return world->challenge.lost_when.count > 0;
}

// Returns whether all goals are met.
static bool advance_goals(World *world) {
    bool are_all_met = true;
    for (int i = 0; i < world->challenge.goal_count; i++) {
        if (!goal_is_met(world, i) && (are_all_met || !world->challenge.in_order)) {
            int32_t *held = &world->progress.held_ticks[i];
            *held = conditions_hold_for_any(world, &world->challenge.goals[i].when) ? *held + 1 : 0;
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

void challenge_tick(World *world) {
    if (world->challenge.goal_count == 0 || world->progress.outcome != OUTCOME_OPEN) {
        return;
    }
    if (can_be_lost(world) && conditions_hold_for_any(world, &world->challenge.lost_when)) {
        end_with(world, OUTCOME_LOST);
    } else if (!is_hero_out(world) && advance_goals(world)) {
        end_with(world, OUTCOME_WON);
    }
}

static void forget_progress(World *world) {
    world->progress = (Progress){.was_shown = world->progress.was_shown};
}

void challenge_note_arranging(World *world) {
    forget_progress(world);
    if (can_be_lost(world)) {
        end_with(world, OUTCOME_ARRANGED);
    }
}

void challenge_note_new_round(World *world) {
    if (can_be_lost(world) || world->challenge.in_order) {
        forget_progress(world);
    }
}
