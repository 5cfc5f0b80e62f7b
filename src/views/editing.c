// Shown: beside the buttons for undo and redo, and in the message area after an edit.
#include "views/editing.h"

#include "sim/snapshot.h"
#include "ui/notices.h"
#include "ui/typing.h"
#include "views/workshop/workshop.h"

#include <stdlib.h>
#include <string.h>

void editing_dress(Editing *editing, const Scene *host) {
    const Scene *own = &editing->creation.now->scene;
    editing->host = host;
    editing->shown = *own;
    editing->shown.id = host->id;
    if (editing->workshop != NULL) {
        workshop_dress(&editing->shown.page, host);
    }
}

void editing_enter(Lab *lab, Editing *editing, const Scene *host) {
    editing_dress(editing, host);
    lab_open(lab, &editing->shown);
    lab->editing = editing;
    lab_play(lab);
}

static Creation *creation_of(const View *view) {
    Lab *lab = view->lab;
    if (lab->editing == NULL) {
        lab->editing = memory_zeroed(sizeof(Editing));
        char *text = tree_to_yaml(lab->scene->tree);
        Problem none;
        creation_open(&lab->editing->creation, &(File){"", "", text, strlen(text)},
                      lab->scene->context, &none);
        free(text);
        editing_dress(lab->editing, lab->scene);
        lab->scene = &lab->editing->shown;
    }
    return &lab->editing->creation;
}

Node *edit_tree(const View *view) {
    return &creation_of(view)->now->tree;
}

Arena *edit_arena(const View *view) {
    return &creation_of(view)->now->arena;
}

// A toy may have added monsters that the file does not have.
static int chosen_number(const View *view) {
    const int number = (int)(lab_monster(view->lab) - lab_world(view->lab)->monsters);
    return tree_at(tree_get(edit_tree(view), "monsters"), number) ? number : 0;
}

Node *edit_monster(const View *view) {
    return tree_at(tree_get(edit_tree(view), "monsters"), chosen_number(view));
}

// A scene with no page has the sword, and keeps it.
Node *edit_page(const View *view) {
    Arena *arena = edit_arena(view);
    const bool is_new = tree_get(edit_tree(view), "page") == NULL;
    Node *page = tree_ensure(arena, edit_tree(view), "page", NODE_MAP);
    if (is_new) {
        tree_append(tree_ensure(arena, page, "tools", NODE_LIST), tree_text(arena, "sword"));
    }
    return page;
}

Node *edit_kind(const View *view) {
    return creation_own_kind(creation_of(view), chosen_number(view));
}

Node *edit_brain(const View *view) {
    return creation_own_brain(creation_of(view), chosen_number(view));
}

Node *edit_brain_template(const View *view, const char *name) {
    return creation_brain_template(creation_of(view), name);
}

// A monster is known by its home. The search begins at its own number, where it mostly is.
static int former_self(const World *old, const Actor *monster, int number) {
    for (int i = 0; i < old->monster_count; i++) {
        const int index = (number + i) % old->monster_count;
        if (vec_distance(old->monsters[index].home, monster->home) == 0 &&
            old->monsters[index].home_facing == monster->home_facing) {
            return index;
        }
    }
    return NOBODY;
}

static int state_now(const BrainFile *before, int state, const BrainFile *brain) {
    return max_int(0, names_find(NAMES_IN(brain->names, brain->table.state_count),
                                 brain_state_name(before, state)));
}

static Heir heir_of(const Lab *lab, const Scene *scene, const Actor *monster, int was) {
    const Actor *old = &lab_world(lab)->monsters[max_int(was, 0)];
    if (was == NOBODY || is_beaten(old)) {
        return (Heir){.was = NOBODY};
    }
    const BrainFile *before = brain_file_of(lab->scene, old);
    const BrainFile *brain = brain_file_of(scene, monster);
    return (Heir){was, state_now(before, old->state, brain),
                  state_now(before, old->last_switch.from, brain)};
}

static void carry_on(Lab *lab) {
    lab_end_comparison(lab);
    lab_forget_other_runs(lab);
    Editing *editing = lab->editing;
    const Scene *scene = &editing->creation.now->scene;
    World *world = world_restored(scene->snapshot);
    Heir heirs[MOST_MONSTERS];
    for (int i = world->monster_count; i < MOST_MONSTERS; i++) {
        heirs[i] = (Heir){.was = NOBODY}; // those that a toy adds start afresh
    }
    const int was_chosen = lab->chosen;
    lab->chosen = was_chosen < world->monster_count ? was_chosen : 0;
    for (int i = 0; i < world->monster_count; i++) {
        const int was = former_self(lab_world(lab), &world->monsters[i], i);
        heirs[i] = heir_of(lab, scene, &world->monsters[i], was);
        lab->chosen = was == was_chosen ? i : lab->chosen;
    }
    free(world);
    history_carry_on(lab->history, scene->snapshot, scene->script, heirs);
    editing_dress(editing, editing->host);
    lab->look = scene->look;
    lab->recorder = NULL;
    lab->is_showing &= editing->workshop == NULL; // a lesson's solution may itself edit
    lab->inspection.is_open = false;
    lab->guess.phase = GUESS_WATCHING;
}

// These may name a monster, a state or a place that an edit has taken away.
static bool commit_without_dependants(Creation *creation) {
    static const char *const DEPENDANTS[] = {"solution", "script", "challenge"};
    Version *draft = creation->now;
    Problem ignored;
    for (int dropped = 1; dropped < 1 << COUNT_OF(DEPENDANTS); dropped++) {
        const Node whole = draft->tree;
        draft->tree = *tree_copy(&draft->arena, &whole);
        for (int i = 0; i < COUNT_OF(DEPENDANTS); i++) {
            tree_remove(dropped >> i & 1 ? &draft->tree : NULL, DEPENDANTS[i]);
        }
        if (draft->tree.count < whole.count && creation_commit(creation, &ignored)) {
            return true;
        }
        draft->tree = whole;
    }
    return false;
}

void edit_advise(const View *view, const char *text) {
    notice_post(view->ui, "edit", NOTICE_ADVICE, text);
}

// The reader words its problems for those who type files.
static const char *say_refusal(Words *words, const Problem *problem) {
    static const struct {
        const char *sentence;
        int most;
    } LIMITS[] = {
        [LIMIT_NONE] = {TRANSLATABLE("That change does not work here."), 0},
        [LIMIT_GATES] = {TRANSLATABLE("There is room for only {most} gates."), MOST_GATES},
        [LIMIT_LAMPS] = {TRANSLATABLE("There is room for only {most} lamps."), MOST_LAMPS},
        [LIMIT_BRAINS] =
            {TRANSLATABLE("One world has room for only {most} different brains. Rub out a monster "
                          "that you do not need."),
             MOST_BRAINS},
        [LIMIT_KINDS] = {TRANSLATABLE("There is room for only {most} kinds of monster."),
                         MOST_KINDS},
    };
    return say_with(words, LIMITS[problem->code].sentence,
                    WITH(NUMBER("most", LIMITS[problem->code].most)));
}

bool edit_commit(const View *view) {
    Creation *creation = creation_of(view);
    Words *words = view->words;
    Problem problem;
    bool is_fine = creation_commit(creation, &problem);
    if (!is_fine && view->lab->editing->workshop != NULL && commit_without_dependants(creation)) {
        edit_advise(view, say(words, "A part of the challenge no longer fitted, so it is gone. "
                                     "Undo brings it back."));
        is_fine = true;
    } else if (!is_fine) {
        creation_revert(creation);
        edit_advise(view, say_refusal(words, &problem));
    }
    carry_on(view->lab);
    return is_fine;
}

static void show_step_button(const View *view, Box box, bool forwards) {
    Editing *editing = view->lab->editing;
    const Steps *steps = editing == NULL ? NULL
                         : forwards      ? &editing->creation.redo
                                         : &editing->creation.undo;
    const Button look = {.icon = forwards ? "icons/redo" : "icons/undo",
                         .hint = say(view->words, forwards ? TRANSLATABLE("Redo (Ctrl+Y)")
                                                           : TRANSLATABLE("Undo (Ctrl+Z)")),
                         .disabled = steps == NULL || steps->count == 0};
    const bool is_tapped = button(view->ui, forwards ? ID("redo") : ID("undo"), box, look);
    const bool is_asked = ui_shortcut(view->ui, forwards ? 'y' : 'z') || is_tapped;
    if (is_asked && editing != NULL && creation_step(&editing->creation, forwards)) {
        carry_on(view->lab);
    }
}

void edit_show_undo(const View *view, Box *row) {
    const float side = ui_target(view->ui);
    const float gap = px(view->ui, 4);
    Box both = box_cut_right(row, 2 * side + gap, 2 * gap);
    show_step_button(view, box_cut_left(&both, side, gap), false);
    show_step_button(view, both, true);
}

void editing_begin_frame(const View *view) {
    Editing *editing = view->lab->editing;
    if (editing != NULL) {
        creation_tidy(&editing->creation);
        editing->creation.is_in_step &= ui_is_in_gesture(view->ui);
    }
}
