// A page on a phone, or in very large type. The main picture stays in view, and all else scrolls
// below or beside it: the task first, then the text, and then the instruments.
#include "views/page/layout.h"

#include "views/page/challenge_bar.h"
#include "views/page/following.h"
#include "views/page/side_cards.h"
#include "views/puzzle/puzzle_view.h"
#include "views/stage/scoreboard.h"

enum { GAP = 8, TOY_HEIGHT = 500, FOLLOWED_HEIGHT = 420, LEAST_STAGE_HEIGHT = 250 };

static const float MOST_MAIN_SHARE = 0.62f; // of an upright page

Box cut_main_pane(const Ui *ui, Box *box, float height) {
    if (is_upright(ui)) {
        return box_cut_top(box, min_float(height, floorf(box_height(*box) * MOST_MAIN_SHARE)),
                           px(ui, GAP));
    }
    Box pane = box_cut_left(box, floorf((box_width(*box) - px(ui, GAP)) / 2), px(ui, GAP));
    pane.y0 = pane.x0; // the margin
    return pane;
}

// With the row of its buttons, and the transport.
static float stage_height(const View *view, float width) {
    const Ui *ui = view->ui;
    const Map *map = &lab_world(view->lab)->map;
    const float floor =
        is_followed(view->lab)
            ? px(ui, FOLLOWED_HEIGHT)
            : box_height(camera_fit_floor(map, box_at(0, 0, width, 0.8f * width)).frame);
    return ceilf(floor) + least_scoreboard_room(view) + stage_button_room(ui) +
           transport_height(view);
}

static void place_stage(const View *view, Box box, Layout *layout) {
    const float row = transport_height(view);
    layout->transport = box_cut_bottom(&box, row, row > 0 ? px(view->ui, GAP) : 0);
    layout->stage = box;
}

static Box cut_zoomed(const View *view, Box *box, HeightAt *height_at) {
    const Ui *ui = view->ui;
    const float height = zoomed_height(view, height_at, box_width(*box), ui->comfort.text_scale);
    return box_cut_top(box, height, height > 0 ? px(ui, GAP) : 0);
}

// The ticks and crosses come right after the task, where they are seen during an edit.
static void cut_small_stage(const View *view, Box *box, Layout *layout) {
    const Ui *ui = view->ui;
    const float gap = px(ui, GAP);
    if (lab_is_puzzle(view->lab)) {
        layout->trials = box_cut_top(box, trial_row_height(view, box_width(*box)), gap);
    }
    // Both fit the window at once, unless that would leave only a strip of the stage.
    const float beside_trials = box_height(layout->side) - box_height(layout->trials) - gap;
    const float most =
        least_scoreboard_room(view) > 0
            ? INFINITY // which needs the whole width
            : max_float(beside_trials, px(ui, LEAST_STAGE_HEIGHT)) + transport_height(view);
    place_stage(view, box_cut_top(box, min_float(most, stage_height(view, box_width(*box))), gap),
                layout);
    if (lab_is_puzzle(view->lab)) {
        layout->puzzle_tools = box_cut_top(box, ui_target(ui), 0);
    }
}

Layout lay_out_compact(const View *view, Box box, float scrolled) {
    const Ui *ui = view->ui;
    const bool is_small = large_instrument(view->lab) != NULL;
    const bool is_stage = lab_has_stage(view->lab) && !is_small;
    const Box pane =
        cut_main_pane(ui, &box, is_stage ? stage_height(view, box_width(box)) : px(ui, TOY_HEIGHT));
    Layout layout = {.side = box,
                     .challenge_zoom = ui->comfort.text_scale,
                     .text_zoom = ui->comfort.text_scale,
                     .instrument_zoom = 1};
    const float top = box.y0 - scrolled;
    box = (Box){box.x0, top, box.x1 - px(ui, GAP), INFINITY};
    cut_workshop_bar(view, &box, &layout);
    layout.challenge = cut_zoomed(view, &box, challenge_bar_height);
    if (is_small) {
        layout.instruments = pane;
        cut_small_stage(view, &box, &layout);
        layout.text = cut_zoomed(view, &box, text_card_height);
    } else {
        place_stage(view, pane, &layout);
        if (lab_is_puzzle(view->lab)) {
            layout.trials = box_cut_top(&box, trial_row_height(view, box_width(box)), px(ui, GAP));
            layout.puzzle_tools = box_cut_top(&box, ui_target(ui), 0);
        }
        layout.text = cut_zoomed(view, &box, text_card_height);
        layout.instruments = box_cut_top(&box, instrument_card_height(view), 0);
    }
    layout.height = box.y0 - top;
    return layout;
}
