#include "content/edits/recorder.h"

#include "content/formats/script_file.h"

#include <stdlib.h>

enum { TICKS_BETWEEN_TURNS = 6, TICKS_AFTER_WIN = 30 };

static const float ARROW_STRIDE = 0.6f; // cells ahead of the hero

void recorder_free(Recorder *recorder) {
    free(recorder->moves);
    *recorder = (Recorder){0};
}

static float to_a_tenth(float value) {
    return (float)(round(value * 10.0) / 10);
}

void recorder_wish(Recorder *recorder, const World *world, Command command) {
    recorder->wants_to_swing |= command.kind == COMMAND_SWING;
    if (command.kind == COMMAND_STEER) {
        const Vec2 at = command.index == STEER_PUSH
                            ? vec_along(world->hero.at, vec_unit(command.at), ARROW_STRIDE)
                            : command.at;
        const Vec2 inside = box_nearest(box_inset(map_box(&world->map), 0.1f, 0.1f), at);
        recorder->target = vec(to_a_tenth(inside.x), to_a_tenth(inside.y));
        recorder->wants_to_run = true;
    }
}

// The tick at which a solution goes on to the step after this one.
static int32_t end_of(const Command *move) {
    return move->tick + (move->kind == COMMAND_SWING ? ticks_of(PAUSE_AFTER_TAP) : 1);
}

// A move takes a step, and may need a wait before it. One more wait ends the solution.
bool recorder_is_full(const Recorder *recorder) {
    return 2 * (recorder->count + 1) >= MOST_SOLUTION_ENTRIES;
}

void recorder_tick(Recorder *recorder, History *history) {
    const int32_t tick = history_world(history)->tick;
    history_drop_future(history);
    while (recorder->count > 0 && recorder->moves[recorder->count - 1].tick > tick) {
        recorder->count--;
    }
    const Command *last = recorder->count > 0 ? &recorder->moves[recorder->count - 1] : NULL;
    const bool is_busy = last != NULL && tick < end_of(last);
    const bool may_turn = last == NULL || tick >= last->tick + TICKS_BETWEEN_TURNS;
    if (is_busy || recorder_is_full(recorder) ||
        !(recorder->wants_to_swing || (recorder->wants_to_run && may_turn))) {
        return;
    }
    const Command move = recorder->wants_to_swing
                             ? (Command){tick, COMMAND_SWING, .index = 0}
                             : (Command){tick, COMMAND_STEER, STEER_RUN, .at = recorder->target};
    recorder->wants_to_run &= recorder->wants_to_swing;
    recorder->wants_to_swing = false;
    recorder->moves =
        memory_reserve(recorder->moves, &recorder->capacity, recorder->count + 1, sizeof move);
    recorder->moves[recorder->count++] = move;
    history_act(history, move);
}

static void add_step(Arena *arena, Node *steps, const char *verb, Node *value) {
    tree_set(arena, tree_append(steps, tree_empty(arena, NODE_MAP)), verb, value);
}

static Node *seconds_node(Arena *arena, int32_t ticks) {
    return tree_number(arena, round(seconds_of(ticks) * 1e3) / 1e3);
}

static void add_wait(Arena *arena, Node *steps, int32_t ticks) {
    if (ticks > 0) {
        add_step(arena, steps, "wait", seconds_node(arena, ticks));
    }
}

void recorder_write(const Recorder *recorder, int32_t last_tick, Creation *creation) {
    Arena *arena = &creation->now->arena;
    Node *steps = tree_set(arena, &creation->now->tree, "solution", tree_empty(arena, NODE_LIST));
    int32_t tick = 0;
    for (int i = 0; i < recorder->count && recorder->moves[i].tick <= last_tick; i++) {
        const Command *move = &recorder->moves[i];
        add_wait(arena, steps, move->tick - tick);
        if (move->kind == COMMAND_SWING) {
            add_step(arena, steps, "swing", tree_text(arena, "true"));
        } else {
            add_step(arena, steps, "head_for", tree_pair(arena, move->at));
        }
        tick = end_of(move);
    }
    add_wait(arena, steps, last_tick + TICKS_AFTER_WIN - tick);
}

void recorder_write_walk(const Recorder *recorder, int32_t last_tick, Creation *creation) {
    Arena *arena = &creation->now->arena;
    Node *script = tree_set(arena, &creation->now->tree, "script", tree_empty(arena, NODE_LIST));
    for (int i = 0; i < recorder->count && recorder->moves[i].tick <= last_tick; i++) {
        const Command *move = &recorder->moves[i];
        if (move->kind == COMMAND_STEER) {
            Node *cue = tree_append(script, tree_empty(arena, NODE_MAP));
            tree_set(arena, cue, "t", seconds_node(arena, move->tick));
            tree_set(arena, cue, "run_to", tree_pair(arena, move->at));
        }
    }
    if (script->count == 0) {
        tree_remove(&creation->now->tree, "script");
    }
}
