#include "content/predict/playout.h"

// How near counts as being at a place, in cells.
static const float PASSING = 0.6f;
static const float STANDING = 0.9f;
// How far a number may be from the nearest mark, as a share of the step.
static const double NUMBER_SLACK = 0.3;

bool playout_lead_in(const Question *question, History *history) {
    SolutionPlayer player = {0};
    while (solution_play(&player, question->before, history)) {
        if (history_world(history)->tick > ticks_of(PLAYOUT_MOST_SECONDS)) {
            return false;
        }
        history_step(history);
    }
    return true;
}

Playout playout_begin(const Question *question, History *history, int pick) {
    const World *world = history_world(history);
    if (question->asking == ASK_PLACE && question->is_tried) {
        history_act(history,
                    (Command){.kind = world->hero.is_present ? COMMAND_STEER : COMMAND_PLACE,
                              .index = STEER_RUN,
                              .at = question->answers[pick].at});
    }
    return (Playout){.began_at = world->tick, .answer = NO_ANSWER};
}

static bool is_answer(const Question *question, const Answer *answer, const World *world) {
    const Actor *monster = &world->monsters[0];
    if (question->asking == ASK_CHOICE) {
        return conditions_hold(world, monster, &answer->when);
    }
    const Vec2 at = question->spot == SPOT_LAST_SEEN ? monster->last_seen : monster->at;
    return vec_distance(at, answer->at) <= (question->spot == SPOT_PASSES ? PASSING : STANDING);
}

static int only_answer(const Question *question, const World *world) {
    int found = NO_ANSWER;
    int count = 0;
    for (int i = 0; i < question->answer_count; i++) {
        if (is_answer(question, &question->answers[i], world)) {
            found = i;
            count++;
        }
    }
    return count == 1 ? found : NO_ANSWER;
}

static int nearest_mark(const Playout *playout, const Question *question, const World *world) {
    const double number = question->counts_seconds
                              ? seconds_of(world->tick - playout->began_at)
                              : term_value(world, &world->monsters[0], question->term);
    const double marks = (number - question->range.low) / question->range.step;
    const double mark = round(marks);
    const bool is_clear = fabs(marks - mark) <= NUMBER_SLACK;
    return is_clear && mark >= 0 && mark < question->answer_count ? (int)mark : NO_ANSWER;
}

static void judge(Playout *playout, const Question *question, const World *world, bool is_in_time) {
    const Actor *monster = &world->monsters[0];
    playout->is_judged = true;
    playout->ends_at = world->tick + question->linger;
    playout->is_fit = is_in_time && conditions_hold(world, monster, &question->only);
    if (question->is_tried) {
        playout->meets_goal = conditions_hold(world, monster, &question->goal);
    } else if (question->asking == ASK_NUMBER) {
        playout->answer = nearest_mark(playout, question, world);
    } else {
        playout->answer = only_answer(question, world);
    }
}

static bool is_decided(const Question *question, const World *world) {
    if (question->asking == ASK_PLACE && question->spot == SPOT_PASSES &&
        only_answer(question, world) != NO_ANSWER) {
        return true;
    }
    return question->stop.count > 0 && conditions_hold_for_any(world, &question->stop);
}

bool playout_step(Playout *playout, const Question *question, History *history) {
    const World *world = history_world(history);
    if (!playout->is_judged) {
        const bool is_in_time = world->tick - playout->began_at < ticks_of(PLAYOUT_MOST_SECONDS);
        const bool goes_on = is_in_time && !is_decided(question, world) &&
                             solution_play(&playout->player, question->then, history);
        // A step that waits for something is over in the very tick in which that holds.
        if (!goes_on || playout->player.step == question->then.count) {
            judge(playout, question, world, is_in_time);
        }
    }
    if (playout->is_judged && world->tick >= playout->ends_at) {
        return false;
    }
    history_step(history);
    return true;
}
