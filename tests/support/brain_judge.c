#include "brain_judge.h"

#include "check.h"
#include "sim/actions.h"
#include "sim/snapshot.h"

#include <stdlib.h>

Scene puzzle_played_by(const Scene *page, const Node *brain, Arena *arena) {
    Problem problem;
    Source source = {.reader = {.path = page->id, .arena = arena, .problem = &problem},
                     .owner = page->id};
    Scene changed;
    puzzle_check_offers(&source, page->puzzle, brain);
    if (!puzzle_with_brain(&source, page, brain, &changed)) {
        fail_msg("%s", problem.text);
    }
    return changed;
}

static Brain *pupil_table(World *world) {
    return &world->brains[world->breeds[world->monsters[0].breed].brain];
}

static Brain table_of(const Scene *scene) {
    World *world = world_restored(scene->snapshot);
    const Brain table = *pupil_table(world);
    free(world);
    return table;
}

static bool has_action(const Brain *brain, StateSet states, Action action) {
    for (int i = 0; i < brain->state_count; i++) {
        if (state_in(i, states) && brain->actions[i] == action) {
            return true;
        }
    }
    return false;
}

static bool is_left_to_pupil(World *world, Action action) {
    for (const Brain *brain = world->brains; brain < world->brains + world->brain_count; brain++) {
        if (brain != pupil_table(world) && has_action(brain, ~0U, action)) {
            return false;
        }
    }
    return true;
}

static void note_needs(BrainJudge *judge, World *world) {
    for (int goal = 0; goal < world->challenge.goal_count; goal++) {
        const Conditions *when = &world->challenge.goals[goal].when;
        for (const Condition *each = when->each; each < when->each + when->count; each++) {
            if (same_term(each->left, measure_term(MEASURE_ACTION)) && each->test == TEST_EQUAL &&
                each->right.kind == TERM_NUMBER) {
                const Action action = (Action)each->right.number;
                judge->needs[action] |= is_left_to_pupil(world, action);
            }
        }
    }
}

BrainJudge *brain_judge_new(const Scene *page) {
    BrainJudge *judge = memory_zeroed(sizeof *judge);
    const Node *solution =
        puzzle_changed_brain(page->puzzle, page->puzzle->solution, &judge->arena);
    const Scene solved = puzzle_played_by(page, solution, &judge->arena);
    judge->page = page;
    judge->start = table_of(page);
    judge->solution = table_of(&solved);
    for (int i = 0; i < page->puzzle->trial_count; i++) {
        const Scene *trial = &solved.puzzle->trials[i];
        judge->benches[i] = (Bench){trial, world_restored(trial->snapshot), stepper_new()};
        note_needs(judge, judge->benches[i].world);
    }
    return judge;
}

void brain_judge_free(BrainJudge *judge) {
    for (int i = 0; i < judge->page->puzzle->trial_count; i++) {
        free(judge->benches[i].world);
        stepper_free(judge->benches[i].stepper);
    }
    arena_free(&judge->arena);
    free(judge);
}

static uint32_t requirements_of(const Brain *brain) {
    uint32_t requirements = 0;
    for (int i = 0; i < brain->state_count; i++) {
        requirements |= ACTIONS[brain->actions[i]].requirements;
    }
    for (const Rule *rule = brain->rules; rule < brain->rules + brain->rule_count; rule++) {
        for (int i = 0; i < rule->when.count; i++) {
            const SenseRow *row = sense_row(rule->when.each[i].left);
            requirements |= row != NULL ? row->requirements : 0;
        }
    }
    return requirements;
}

// Without a history, whose keyframes would cost more than the run.
static bool wins_on(const Bench *bench, const Brain *brain) {
    World *world = bench->world;
    const Script script = bench->scene->script;
    snapshot_restore(world, bench->scene->snapshot);
    *pupil_table(world) = *brain;
    pupil_table(world)->requirements = requirements_of(brain);
    world_start(world, bench->stepper);
    for (int next = 0;; world_step(world, bench->stepper)) {
        while (next < script.count && script.commands[next].tick <= world->tick) {
            command_apply(world, bench->stepper, &script.commands[next++]);
        }
        bench->stepper->event_count = 0;
        if (trial_is_over(bench->scene, world)) {
            return world->progress.outcome == OUTCOME_WON;
        }
    }
}

StateSet reachable_states(const Brain *brain) {
    StateSet reached = 1;
    for (StateSet before = 0; before != reached;) {
        before = reached;
        for (int i = 0; i < brain->rule_count; i++) {
            reached |= (brain->rules[i].from & reached) != 0 ? 1U << brain->rules[i].to : 0;
        }
    }
    return reached;
}

bool brain_wins(BrainJudge *judge, const Brain *brain) {
    judge->judged++;
    const StateSet reached = reachable_states(brain);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (judge->needs[action] && !has_action(brain, reached, action)) {
            return false;
        }
    }
    judge->played++;
    for (int i = 0; i < judge->page->puzzle->trial_count; i++) {
        const Bench bench = judge->benches[i];
        if (!wins_on(&bench, brain)) {
            judge->benches[i] = judge->benches[0];
            judge->benches[0] = bench;
            return false;
        }
    }
    return true;
}

static void print_condition(const Condition *condition) {
    static const char *const SIGNS[TEST_UNEQUAL + 1] = {"yes", "no", "<", "<=", "==", ">=", ">"};
    const SenseRow *row = sense_row(condition->left);
    print_error(" [%s %s", row != NULL ? row->key : "a number", SIGNS[condition->test]);
    if (condition_compares(condition)) {
        print_error(" %g", (double)condition->right.number);
    }
    print_error("]");
}

void print_brain(const Brain *brain) {
    static const char *const COUNTINGS[] = {"", ", count: add", ", count: reset"};
    print_error("states:");
    for (int i = 0; i < brain->state_count; i++) {
        print_error(" %d %s;", i, ACTIONS[brain->actions[i]].key);
    }
    for (const Rule *rule = brain->rules; rule < brain->rules + brain->rule_count; rule++) {
        print_error("\n  from");
        for (int i = 0; i < brain->state_count; i++) {
            if (state_in(i, rule->from)) {
                print_error(" %d", i);
            }
        }
        print_error(" to %d when", rule->to);
        for (int i = 0; i < rule->when.count; i++) {
            print_condition(&rule->when.each[i]);
        }
        print_error("%s%s", COUNTINGS[rule->extras.count], rule->calls ? ", calls" : "");
    }
    print_error("\n");
}
