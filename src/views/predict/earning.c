// The marks of the open page.
// Shown: in the challenge bar, once the star is won.
#include "views/predict/earning.h"

#include "views/page/challenge_note.h"
#include "views/predict/ball.h"

enum { LEAST_SENTENCE_WIDTH = 200 };

static void release(void *data) {
    quiz_close(&((Earning *)data)->quiz);
}

Earning *earning_of(Lab *lab) {
    static const ScratchKind EARNING = {sizeof(Earning), .outlasts_restart = true, release};
    return lab_scratch(lab, &EARNING);
}

Help help_taken(Lab *lab) {
    Earning *earning = earning_of(lab);
    earning->was_shown |= lab_world(lab)->progress.was_shown;
    return earning->was_shown ? HELP_SHOWN : hints_seen(lab) > 0 ? HELP_HINT : HELP_NONE;
}

static Box part_of(Box box, Vec2 offset, float share) {
    const float side = box_width(box);
    return box_around(vec_along(box_centre(box), offset, side), side * share, side * share);
}

// True when it is tapped. The star sits on its corner.
static bool show_marks_button(const View *view, UiId id, Box box) {
    Ui *ui = view->ui;
    const bool has_ball = earning_of(view->lab)->marks[MARK_PREDICTED] != NOT_EARNED;
    const bool is_tapped =
        button(ui, id, box, (Button){.hint = say(view->words, "Can you predict it?")});
    draw_ball(ui, part_of(box, vec(0.04f, 0.03f), 0.8f), has_ball ? NULL : "?");
    draw_icon(ui->draw, "things/star", part_of(box, vec(-0.34f, -0.34f), 0.52f), 0);
    return is_tapped;
}

void marks_show(const View *view, Box box) {
    Ui *ui = view->ui;
    Earning *earning = earning_of(view->lab);
    const bool has_won = lab_earns_star(view->lab);
    const bool is_just_the_star = has_won && earning->marks[MARK_PREDICTED] == NOT_EARNED;
    if (!earning->has_prediction || earning->marks[MARK_STAR] == NOT_EARNED || is_just_the_star) {
        draw_icon(ui->draw, has_won ? "things/star" : "icons/star", box, has_won ? 0 : ACTION);
    } else {
        earning->wants_quiz |= show_marks_button(view, ID("marks"), part_of(box, vec(0, 0), 1.1f));
    }
}

void predict_button_show(const View *view, Box *room) {
    Ui *ui = view->ui;
    Earning *earning = earning_of(view->lab);
    if (!earning->has_prediction || !lab_earns_star(view->lab)) {
        return;
    }
    const Button look = {say(view->words, "Can you predict it?"), "icons/next",
                         .look = BUTTON_PRIMARY, .icon_last = true};
    const bool is_wide =
        button_width(ui, look) + (ui->is_compact ? 0 : px(ui, LEAST_SENTENCE_WIDTH)) <=
        box_width(*room);
    const float width = is_wide ? button_width(ui, look) : ui_target(ui);
    const Vec2 centre = box_centre(box_cut_right(room, width, px(ui, SIZE_GAP)));
    const Box box = box_around(centre, width, ui_target(ui));
    earning->wants_quiz |= is_wide ? button(ui, ID("predict"), box, look)
                                   : show_marks_button(view, ID("predict"), box);
}
