#include "content/edits/focus.h"

#include "content/formats/puzzle.h"

#include <string.h>

// Each trial has these to itself. The rest is shared, but for what a trial's file says otherwise.
static const char *const WORLD_KEYS[] = {"map", "hero", "monsters", "things", "script"};

Node *focus_unfold(Arena *arena, const Scene *whole, Focus focus) {
    const Puzzle *puzzle = whole->puzzle;
    Node *top = tree_overlaid(arena, whole->tree, tree_at(trials_in(whole->tree), focus.trial));
    if (focus.is_solution) {
        tree_set(arena, tree_get(top, "brains"), puzzle->brain->key,
                 puzzle_changed_brain(puzzle, puzzle->solution, arena));
    }
    return top;
}

static bool is_map(const Node *node) {
    return node != NULL && node->kind == NODE_MAP;
}

// NOLINTNEXTLINE(misc-no-recursion): a file's nesting is limited
static bool is_same(const Node *a, const Node *b) {
    if (a == NULL || b == NULL) {
        return a == b;
    }
    bool is_equal = a->kind == b->kind && a->count == b->count && strcmp(a->text, b->text) == 0;
    for (const Node *x = a->first, *y = b->first; is_equal && x != NULL; x = x->next, y = y->next) {
        is_equal = is_same(x, is_map(a) ? tree_get(b, x->key) : y);
    }
    return is_equal;
}

// The change that puts all of `wanted` in the place of `old`, and leaves nothing of that.
// NOLINTNEXTLINE(misc-no-recursion): a file's nesting is limited
static Node *replacement(Arena *arena, const Node *old, const Node *wanted) {
    if (!is_map(old) || !is_map(wanted)) {
        return wanted ? tree_copy(arena, wanted) : tree_text(arena, "");
    }
    Node *changes = tree_empty(arena, NODE_MAP);
    FOR_EACH_NODE (entry, wanted) {
        tree_set(arena, changes, entry->key, replacement(arena, tree_get(old, entry->key), entry));
    }
    FOR_EACH_NODE (entry, old) {
        if (tree_get(wanted, entry->key) == NULL) {
            tree_set_text(arena, changes, entry->key, "");
        }
    }
    return changes;
}

static void set_or_remove(Arena *arena, Node *map, const char *key, const Node *value) {
    if (value != NULL) {
        tree_set(arena, map, key, tree_copy(arena, value));
    } else {
        tree_remove(map, key);
    }
}

// Where `changes` had replaced a part of `old`, what `edited` has there goes back into them.
// NOLINTNEXTLINE(misc-no-recursion): a file's nesting is limited
static void take_back(Arena *arena, Node *edited, const Node *old, Node *changes) {
    for (int i = 0; i < changes->count; i++) {
        Node *change = tree_at(changes, i);
        Node *now = tree_get(edited, change->key);
        const Node *before = tree_get(old, change->key);
        if (is_map(change) && is_map(now) && is_map(before)) {
            take_back(arena, now, before, change);
        } else {
            tree_set(arena, changes, change->key, replacement(arena, before, now));
            set_or_remove(arena, edited, change->key, before);
        }
    }
}

// The scene itself becomes the first trial, which is then its picture in the gallery.
static void fold_trials(Arena *arena, Node *top, const Node *old, const Node *edited,
                        const Node *focused) {
    const Node *worlds[MOST_TRIALS];
    int count = 0;
    FOR_EACH_NODE (trial, trials_in(edited)) {
        worlds[count++] = trial == focused ? edited : tree_overlaid(arena, old, trial);
    }
    Node *changes = tree_copy(arena, focused);
    take_back(arena, top, old, changes);
    Node *trials = tree_set(arena, tree_get(top, "puzzle"), "trials", tree_empty(arena, NODE_LIST));
    for (int i = 0; i < count; i++) {
        const Node *given = tree_at(trials_in(edited), i);
        Node *trial = tree_append(trials, given == focused ? changes : tree_copy(arena, given));
        for (const char *const *key = WORLD_KEYS; key < WORLD_KEYS + COUNT_OF(WORLD_KEYS); key++) {
            const Node *first = node_get(worlds[0], *key);
            const Node *own = node_get(worlds[i], *key);
            set_or_remove(arena, top, *key, first);
            set_or_remove(arena, trial, *key,
                          is_same(first, own) ? NULL : replacement(arena, first, own));
        }
    }
}

// The child's editor has only the parts that the solution speaks of, so that says no more about
// states than it must.
static Node *solution_changes(Arena *arena, const Node *start, const Node *solution) {
    Node *changes = replacement(arena, start, solution);
    const Node *states = tree_get(start, "states");
    const Node *in_turn = states->first;
    Node *named = tree_get(changes, "states");
    bool is_as_at_start = is_map(named);
    for (Node *state = is_map(named) ? named->first : NULL; state != NULL; state = state->next) {
        const Node *old = tree_get(states, state->key);
        FOR_EACH_NODE (entry, old) {
            tree_remove(is_same(entry, tree_get(state, entry->key)) ? state : NULL, entry->key);
        }
        is_as_at_start &= old != NULL && old == in_turn && is_map(state) && state->count == 0;
        in_turn = in_turn ? in_turn->next : NULL;
    }
    tree_remove(is_as_at_start ? changes : NULL, "states");
    return changes;
}

// The wrong brains were changes to another start, and only the lessons' tests read them.
static void fold_brains(Arena *arena, Node *top, const Puzzle *old, bool is_solution) {
    Node *puzzle = tree_get(top, "puzzle");
    Node *brains = tree_get(top, "brains");
    const Node *edited = tree_get(brains, old->brain->key);
    const Node *solved = puzzle_changed_brain(old, old->solution, arena);
    const Node *start = is_solution ? old->brain : edited;
    const Node *solution = is_solution ? edited : solved;
    tree_remove(puzzle, "wrong_brains");
    if (old->solution != NULL || is_solution) {
        tree_set(arena, puzzle, "solution", solution_changes(arena, start, solution));
        puzzle_offer_for(arena, puzzle, start, solution);
    }
    const Node *rules = tree_get(solution, "rules");
    if (!is_same(rules, tree_get(solved, "rules"))) {
        set_or_remove(arena, puzzle, "par",
                      node_first(rules) ? tree_number(arena, rules->count) : NULL);
    }
    set_or_remove(arena, brains, old->brain->key, start);
}

Node *focus_fold(Arena *arena, const Scene *whole, const Node *edited, const Node *trial,
                 bool is_solution) {
    Node *top = tree_copy(arena, edited);
    fold_trials(arena, top, whole->tree, edited, trial);
    fold_brains(arena, top, whole->puzzle, is_solution);
    return top;
}
