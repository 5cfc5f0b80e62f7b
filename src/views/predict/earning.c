// The marks of the open page.
// Shown: in the challenge bar, once the star is won.
#include "views/predict/earning.h"

#include "views/page/challenge_note.h"
#include "views/predict/ball.h"

enum { BALL_SIDE = 38, LEAST_SENTENCE_WIDTH = 170 };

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

static bool has_wide_button(const View *view, float room) {
    return earning_of(view->lab)->has_prediction && lab_earns_star(view->lab) &&
           room >= px(view->ui, 2 * LEAST_SENTENCE_WIDTH + BALL_SIDE);
}

void marks_show(const View *view, Box box) {
    Ui *ui = view->ui;
    Earning *earning = earning_of(view->lab);
    const bool has_won = lab_earns_star(view->lab);
    if (!earning->has_prediction || earning->marks[MARK_STAR] == NOT_EARNED) {
        draw_icon(ui->draw, has_won ? "things/star" : "icons/star", box, has_won ? 0 : ACTION);
        return;
    }
    const Box face = box_around(box_centre(box), ui_target(ui), ui_target(ui));
    const float side = box_width(box);
    earning->wants_quiz |=
        button(ui, ID("marks"), face, (Button){.hint = say(view->words, "Can you predict it?")});
    const Box ball =
        box_around(vec_along(box_centre(box), vec(0.1f, 0.06f), side), side * 0.82f, side * 0.82f);
    draw_ball(ui, ball, earning->marks[MARK_PREDICTED] == NOT_EARNED ? "?" : NULL);
    draw_icon(ui->draw, "things/star",
              box_around(vec_along(box_centre(box), vec(-0.36f, -0.34f), side), side * 0.66f,
                         side * 0.66f),
              0);
}

void predict_button_show(const View *view, Box *room) {
    Ui *ui = view->ui;
    if (!has_wide_button(view, box_width(*room))) {
        return;
    }
    const Button look = {say(view->words, "Can you predict it?"), "icons/next",
                         .look = BUTTON_PRIMARY, .icon_last = true};
    const float width =
        min_float(button_width(ui, look), box_width(*room) - px(ui, LEAST_SENTENCE_WIDTH));
    const Box strip = box_cut_right(room, width, px(ui, SIZE_GAP));
    earning_of(view->lab)->wants_quiz |=
        button(ui, ID("predict"), box_around(box_centre(strip), width, ui_target(ui)), look);
}
