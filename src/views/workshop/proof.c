#include "views/workshop/proof.h"

#include "base/hash.h"
#include "ui/typing.h"

#include <string.h>

enum { MONSTER_TICKS_A_FRAME = 4000 };

// It reads the text for itself, because a version of the creation may not outlast the frame.
typedef struct {
    Proof proof;
    uint64_t version, text_hash; // another focus is a new version of the same text
    Arena arena;
    Scene start, solved;
    int runs_over; // those of the starting brain come first
    History *history;
} Proving;

static void release(void *data) {
    Proving *proving = data;
    history_free(proving->history);
    arena_free(&proving->arena);
    *proving = (Proving){0};
}

static Proving *proving_of(const View *view) {
    static const ScratchKind PROVING = {sizeof(Proving), .outlasts_restart = true, release};
    Proving *proving = lab_scratch(view->lab, &PROVING);
    const Version *now = lab_creation(view->lab)->now;
    const uint64_t text_hash =
        proving->version == now->number ? proving->text_hash : hash_text(0, now->text);
    if (proving->text_hash != text_hash) {
        const Offers needed = proving->proof.needed; // so that the offers do not blink
        release(proving);
        proving->text_hash = text_hash;
        proving->proof.needed = needed;
    }
    proving->version = now->number;
    return proving;
}

static void begin(Proving *proving, const Version *now) {
    Proof *proof = &proving->proof;
    Problem ignored;
    Source source = {.reader = {.path = "", .arena = &proving->arena, .problem = &ignored},
                     .owner = ""};
    scene_read(&(File){"", "", now->text, strlen(now->text)}, "", now->whole.context,
               &proving->arena, &proving->start, &ignored);
    const Puzzle *puzzle = proving->start.puzzle;
    const Node *solution = puzzle_changed_brain(puzzle, puzzle->solution, &proving->arena);
    proof->trial_count = puzzle->trial_count;
    proof->needed = (Offers){0};
    offers_add_brain(&proof->needed, &proving->arena, puzzle->brain);
    offers_add_brain(&proof->needed, &proving->arena, solution);
    proof->has_solution = puzzle->solution != NULL &&
                          puzzle_with_brain(&source, &proving->start, solution, &proving->solved);
}

// Returns the work that it has done.
static int step(Proving *proving) {
    Proof *proof = &proving->proof;
    const bool is_solution = proving->runs_over >= proof->trial_count;
    const int index = proving->runs_over % proof->trial_count;
    const Scene *trial = &(is_solution ? &proving->solved : &proving->start)->puzzle->trials[index];
    proving->history = proving->history ? proving->history : scene_begin(trial);
    const World *world = history_world(proving->history);
    if (!trial_is_over(trial, world)) {
        history_step(proving->history);
        return 1 + world->monster_count;
    }
    (is_solution ? proof->solution : proof->start)[index] =
        world->progress.outcome == OUTCOME_WON ? RESULT_WON : RESULT_LOST;
    history_free(proving->history);
    proving->history = NULL;
    proof->is_complete = ++proving->runs_over == (1 + proof->has_solution) * proof->trial_count;
    return 0;
}

void proof_advance(const View *view) {
    Proving *proving = proving_of(view);
    if (proving->proof.is_complete || (ui_is_in_gesture(view->ui) && !ui_is_typing(view->ui))) {
        return;
    }
    if (proving->proof.trial_count == 0) {
        begin(proving, lab_creation(view->lab)->now);
    }
    for (int work = 0; work < MONSTER_TICKS_A_FRAME && !proving->proof.is_complete;) {
        work += step(proving);
    }
    view->ui->is_moving = true;
}

const Proof *proof_of(const View *view) {
    return &proving_of(view)->proof;
}

int proof_first_lost(const Proof *proof, bool with_solution) {
    for (int i = 0; i < proof->trial_count; i++) {
        if ((with_solution ? proof->solution : proof->start)[i] == RESULT_LOST) {
            return i;
        }
    }
    return -1;
}
