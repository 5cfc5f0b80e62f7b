// What holds for every puzzle of the lessons. An argument narrows it to ids that contain it.
#include "content/edits/outline.h"
#include "content/formats/puzzle.h"
#include "content/yaml/tree.h"
#include "support/brain_judge.h"
#include "support/check.h"
#include "support/scenes.h"

enum { LEAST_TRIALS = 3, MOST_USUAL_TRIALS = 6, LEAST_WRONG_BRAINS = 2 };

static Arena arena;

static int trials_won(const Scene *scene) {
    int count = 0;
    for (int i = 0; i < scene->puzzle->trial_count; i++) {
        const Scene *trial = &scene->puzzle->trials[i];
        History *history = scene_begin(trial);
        while (!trial_is_over(trial, history_world(history))) {
            history_step(history);
        }
        count += history_world(history)->progress.outcome == OUTCOME_WON;
        history_free(history);
    }
    return count;
}

static bool wins(const Scene *page, const Node *brain) {
    const Scene scene = puzzle_played_by(page, brain, &arena);
    return trials_won(&scene) == page->puzzle->trial_count;
}

static void every_wrong_brain_loses(const Scene *page) {
    assert_true(page->puzzle->wrong_brains != NULL &&
                page->puzzle->wrong_brains->count >= LEAST_WRONG_BRAINS);
    FOR_EACH_NODE (wrong, page->puzzle->wrong_brains) {
        if (wins(page, puzzle_changed_brain(page->puzzle, wrong, &arena))) {
            fail_msg("the wrong brain in line %d wins", wrong->line);
        }
    }
}

// Otherwise par would be too high, or the trials would not ask for the whole idea. A repaired
// brain may keep rules of its own that these trials have no use for.
static void no_new_rule_is_spare(const Scene *page, const Node *solution) {
    const Node *given = node_get(page->puzzle->brain, "rules");
    for (int i = 0; i < node_get(solution, "rules")->count; i++) {
        Node *brain = tree_copy(&arena, solution);
        const Node *rule = tree_remove_at(tree_get(brain, "rules"), i);
        bool is_given = false;
        FOR_EACH_NODE (old, given) {
            is_given |= fingerprint_of(old) == fingerprint_of(rule);
        }
        if (!is_given && wins(page, brain)) {
            fail_msg("the solution wins without its rule in line %d", rule->line);
        }
    }
}

static void is_a_good_puzzle(void **state) {
    const Scene *page = lesson_page(*state);
    const Puzzle *puzzle = page->puzzle;
    // A rival is met from both ends, and has no par: the child's brain is to grow.
    const bool has_matches = scene_is_match(page);
    assert_in_range(puzzle->trial_count, has_matches ? MATCH_SIDES : LEAST_TRIALS,
                    MOST_USUAL_TRIALS);
    assert_int_equal(page->page.hint_count, MOST_HINTS);
    assert_non_null(puzzle->solution);
    assert_false(wins(page, puzzle->brain));

    const Node *solution = puzzle_changed_brain(puzzle, puzzle->solution, &arena);
    const Scene solved = puzzle_played_by(page, solution, &arena);
    assert_int_equal(trials_won(&solved), puzzle->trial_count);
    assert_int_equal(has_matches ? 0 : pupil_rule_count(&solved), puzzle->par);
    if (!has_matches) {
        no_new_rule_is_spare(page, solution);
    }
    every_wrong_brain_loses(page);
    arena_free(&arena);
}

int main(int count, char **arguments) {
    return run_for_each_puzzle(is_a_good_puzzle, count > 1 ? arguments[1] : "");
}
