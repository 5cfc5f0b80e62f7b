#include "app/class/umpire.h"

#include "content/formats/puzzle.h"
#include "content/yaml/tree.h"

#include <stdlib.h>
#include <string.h>

enum { MONSTER_TICKS_A_STEP = 1000 };

struct Umpire {
    TextTable rulings; // by puzzle and brain
    Arena arena;
    // The brain that is being run, if `ruling` is not NULL.
    Ruling *ruling;
    Arena run;
    Scene scene;
    int trial;
    History *history;
};

Umpire *umpire_new(void) {
    return memory_zeroed(sizeof(Umpire));
}

static void end_trial(Umpire *umpire) {
    if (umpire->history != NULL) {
        history_free(umpire->history);
        umpire->history = NULL;
    }
}

static const Ruling *conclude(Umpire *umpire, const Ruling *ruling) {
    end_trial(umpire);
    arena_free(&umpire->run);
    umpire->ruling = NULL;
    return ruling;
}

void umpire_free(Umpire *umpire) {
    if (umpire != NULL) {
        conclude(umpire, NULL);
        text_table_free(&umpire->rulings);
        arena_free(&umpire->arena);
        free(umpire);
    }
}

static const char *without_places(const Node *brain, Arena *scratch, Arena *arena) {
    Node *copy = tree_copy(scratch, brain);
    const Node *states = tree_get(copy, "states");
    for (Node *state = states ? states->first : NULL; state != NULL; state = state->next) {
        if (state->kind == NODE_MAP) {
            tree_remove(state, "place");
        }
    }
    char *text = tree_to_yaml(copy);
    const char *kept = arena_copy(arena, text, strlen(text));
    free(text);
    return kept;
}

// Returns the ruling if it needs no run.
static const Ruling *begin(Umpire *umpire, const Column *puzzle, const char *text) {
    static const Ruling LOST;
    Problem ignored;
    Source source = {{.path = "", .arena = &umpire->run, .problem = &ignored}, .owner = puzzle->id};
    const Node *brain = text ? read_document(&source.reader, &(File){"", "", text, strlen(text)},
                                             &umpire->run, &ignored)
                             : puzzle->scene->puzzle->brain;
    if (brain != NULL) {
        puzzle_check_offers(&source, puzzle->scene->puzzle, brain);
    }
    if (source.reader.failed) {
        return &LOST;
    }
    Ruling *ruling = arena_zeroed(&umpire->arena, sizeof *ruling);
    const Ruling *known = text_table_add(
        &umpire->rulings, puzzle->id, without_places(brain, &umpire->run, &umpire->arena), ruling);
    if (known != NULL || !puzzle_with_brain(&source, puzzle->scene, brain, &umpire->scene)) {
        return known ? known : ruling;
    }
    umpire->ruling = ruling;
    umpire->trial = 0;
    return NULL;
}

static const Ruling *run_on(Umpire *umpire) {
    const Puzzle *puzzle = umpire->scene.puzzle;
    const Scene *trial = &puzzle->trials[umpire->trial];
    umpire->history = umpire->history ? umpire->history : scene_begin(trial);
    const World *world = history_world(umpire->history);
    for (int work = 0; !trial_is_over(trial, world); work += 1 + world->monster_count) {
        if (work >= MONSTER_TICKS_A_STEP) {
            return NULL;
        }
        history_step(umpire->history);
    }
    const bool has_won = world->progress.outcome == OUTCOME_WON;
    end_trial(umpire);
    if (has_won && ++umpire->trial < puzzle->trial_count) {
        return NULL;
    }
    *umpire->ruling = (Ruling){has_won, has_won && pupil_rule_count(&umpire->scene) <= puzzle->par};
    return umpire->ruling;
}

const Ruling *umpire_rule(Umpire *umpire, const Column *puzzle, const char *brain) {
    const Ruling *ruling = umpire->ruling ? run_on(umpire) : begin(umpire, puzzle, brain);
    return ruling ? conclude(umpire, ruling) : NULL;
}
