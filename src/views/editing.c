// How a view changes the open scene: it calls functions of content/edits, and then `edit_commit`.
// Shown: beside the buttons for undo and redo, and in the message area after an edit.
#include "views/editing.h"

#include "content/edits/page_edits.h"
#include "ui/notices.h"
#include "ui/typing.h"

void edit_advise(const View *view, const char *text) {
    notice_post(view->ui, "edit", NOTICE_ADVICE, text);
}

void edit_advise_limit(const View *view, const char *english, int most) {
    edit_advise(view, say_with(view->words, english, WITH(NUMBER("most", most))));
}

void edit_tell_of_loss(const View *view) {
    edit_advise(view, say(view->words, "A part of the challenge no longer fitted, so it is gone. "
                                       "Undo brings it back."));
}

// The reader words its problems for those who type files.
static void tell_refusal(const View *view, const Problem *problem) {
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
    edit_advise_limit(view, LIMITS[problem->code].sentence, LIMITS[problem->code].most);
}

bool edit_commit(const View *view) {
    Creation *creation = lab_creation(view->lab);
    Problem problem;
    bool is_fine = creation_commit(creation, &problem);
    if (!is_fine && lab_is_in_workshop(view->lab) && commit_without_dependants(creation)) {
        edit_tell_of_loss(view);
        is_fine = true;
    } else if (!is_fine) {
        creation_revert(creation);
        tell_refusal(view, &problem);
    }
    lab_carry_on(view->lab);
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
        lab_carry_on(view->lab);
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
