#include "sim/solution.h"

#include "sim/attack.h"
#include "sim/combat.h"
#include "sim/dodge.h"
#include "sim/knobs.h"

static const float REACTION_SECONDS = 0.25f;

static float glide_share(const Step *step, int32_t ticks) {
    return ease((float)(ticks + 1) / (float)max_int(1, step->ticks));
}

static void slide(const Step *step, int32_t ticks, Vec2 *from, History *history) {
    const World *world = history_world(history);
    Command command = step->command;
    const double now = knob_value(world, &world->monsters[0], command.term);
    if (ticks == 0) {
        from->x = (float)now;
    }
    if (ticks + 1 < step->ticks) {
        const float between = mix_float(from->x, (float)command.value, glide_share(step, ticks));
        command.value = range_snap(term_field(world, command.term)->slider, between);
    }
    if (command.value != now) {
        history_act(history, command);
    }
}

static void carry(const Step *step, int32_t ticks, Vec2 *from, History *history) {
    Command command = step->command;
    if (ticks == 0) {
        *from = history_world(history)->monsters[command.index].at;
    }
    command.at = vec_mix(*from, command.at, glide_share(step, ticks));
    history_act(history, command);
}

// Returns true once it has set off.
static bool dodge(History *history) {
    const World *world = history_world(history);
    const Actor *threat = dodge_threat(world, REACTION_SECONDS);
    if (threat != NULL) {
        history_act(
            history,
            (Command){.kind = COMMAND_STEER, .index = STEER_RUN, .at = dodge_spot(world, threat)});
    }
    return threat != NULL || !is_up(&world->hero);
}

static bool follow(History *history, const Actor *monster) {
    const World *world = history_world(history);
    const Vec2 behind = vec_add(monster->at, vec_unit(vec_sub(world->hero.at, monster->at)));
    history_act(history, (Command){.kind = COMMAND_STEER, .index = STEER_RUN, .at = behind});
    return attack_is_coming(world, monster);
}

static bool fight(History *history, const Actor *monster) {
    const World *world = history_world(history);
    if (is_beaten(monster) || !is_up(&world->hero)) {
        return true;
    }
    follow(history, monster);
    if (combat_sword_target(world) != NULL && combat_can_swing(world)) {
        history_act(history, (Command){.kind = COMMAND_SWING});
    }
    return false;
}

// Returns true once the step is finished.
static bool play_step(const Step *step, int32_t ticks, Vec2 *from, History *history) {
    const World *world = history_world(history);
    if (ticks == 0 && (step->kind == STEP_COMMAND || step->kind == STEP_GO)) {
        history_act(history, step->command);
    } else if (step->kind == STEP_SLIDE) {
        slide(step, ticks, from, history);
    } else if (step->kind == STEP_CARRY) {
        carry(step, ticks, from, history);
    }
    if (step->kind == STEP_GO) {
        const Actor *figure = player_figure(world, 0);
        return figure == NULL || figure->steering == STEER_NONE || !is_up(figure) ||
               match_is_over(world);
    }
    if (step->kind == STEP_FOLLOW) {
        return follow(history, &world->monsters[step->command.index]);
    }
    if (step->kind == STEP_FIGHT) {
        return fight(history, &world->monsters[step->command.index]);
    }
    if (step->kind == STEP_DODGE) {
        return dodge(history);
    }
    if (step->kind == STEP_UNTIL) {
        return conditions_hold_for_any(world, &step->until);
    }
    return ticks + 1 >= step->ticks;
}

bool solution_play(SolutionPlayer *player, Solution solution, History *history) {
    if (player->step >= solution.count) {
        return false;
    }
    int next = player->step;
    bool is_finished = false;
    do {
        Vec2 *from = &player->from[next - player->step];
        is_finished = play_step(&solution.steps[next], player->ticks_in_step, from, history);
    } while (solution.steps[next++].with_next);

    player->ticks_in_step++;
    if (is_finished) {
        *player = (SolutionPlayer){.step = next};
    }
    return true;
}
