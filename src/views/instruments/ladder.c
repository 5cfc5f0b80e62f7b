// The priority ladder, which stands in for the diagram of a brain that has one.
// Shown: beside the shy monster's priority ladder.
#include "views/instruments/ladder.h"

#include "ui/rows.h"
#include "views/code/forms.h"
#include "views/explain.h"
#include "views/instruments.h"
#include "views/instruments/reasons.h"
#include "views/instruments/rungs.h"
#include "views/instruments/thought_bubble.h"

enum { LADDER_WIDTH = 156, LEAST_REASONS_HEIGHT = 190 };

static void show_movers(const View *view, Box row) {
    Ui *ui = view->ui;
    const Ladder ladder = shown_ladder(view);
    const int place = rung_place(&ladder, rung_chosen(view));
    const Button up = {.icon = "icons/up",
                       .hint = say(view->words, "More important"),
                       .look = BUTTON_PRIMARY,
                       .disabled = place == 0};
    const Button down = {.icon = "icons/down",
                         .hint = say(view->words, "Less important"),
                         .look = BUTTON_PRIMARY,
                         .disabled = place == ladder.count - 1};
    const Button close = {.icon = "icons/cross", .hint = say(view->words, "Close")};
    if (button(ui, ID("rung up"), box_grid_part(row, 3, 1, px(ui, 6), 0), up)) {
        rung_move(view, place, place - 1);
    }
    if (button(ui, ID("rung down"), box_grid_part(row, 3, 1, px(ui, 6), 1), down)) {
        rung_move(view, place, place + 1);
    }
    if (button(ui, ID("rung close"), box_grid_part(row, 3, 1, px(ui, 6), 2), close)) {
        view->lab->inspection.is_open = false;
    }
}

static void describe_rung(Rows *rows, void *data) {
    const View *view = data;
    const Actor *monster = lab_monster(view->lab);
    const Brain *table = brain_of(lab_world(view->lab), monster);
    const int rung = rung_chosen(view);
    const int likeliest = explain_likeliest_on_rung(lab_world(view->lab), monster, rung);
    const char *name = rung_label(view, rung);
    if (rung == rung_winning(view)) {
        rows_text(rows, say_with(view->words, "**{rung}** wins now.", WITH(TEXT("rung", name))),
                  plain(SIZE_SMALL_SENTENCE));
    } else if (likeliest != NO_RULE) {
        rows_text(rows, explain_why_not(view, monster, likeliest), plain(SIZE_SMALL_SENTENCE));
    }
    StateSet told = 0;
    for (int i = 0; i < table->rule_count; i++) {
        const int to = table->rules[i].to;
        if (table->rules[i].rung == rung && !state_in(to, told)) {
            rows_text(rows, explain_job(view, monster, to), plain(SIZE_SMALL_SENTENCE));
            told |= 1U << to;
        }
    }
}

static void show_rung_note(const View *view, Box box) {
    Ui *ui = view->ui;
    View shown = *view;
    const Box movers = box_cut_bottom(&box, ui_target(ui), px(ui, 6));
    rows_show(ui, ID_AT("rung note", rung_chosen(view)), draw_note(ui, box, NOTE_TINT),
              describe_rung, &shown);
    show_movers(view, movers);
}

// Takes the ladder's room from the left of `box`. False if the chosen monster has no ladder.
static bool cut_ladder(const View *view, Box *box) {
    const bool has_ladder = lab_world(view->lab)->monster_count > 0 && shown_ladder(view).count > 0;
    if (has_ladder) {
        rungs_show(view, box_cut_left(box, px(view->ui, LADDER_WIDTH), px(view->ui, SIZE_GAP)));
    }
    return has_ladder;
}

void ladder_show_with(const View *view, Box box, void (*show_head)(const View *view, Box box),
                      float head_height) {
    if (cut_ladder(view, &box)) {
        show_head(view, box_cut_top(&box, head_height, px(view->ui, SIZE_GAP)));
        (rung_chosen(view) == NO_RUNG ? thought_bubble_show : show_rung_note)(view, box);
    }
}

void ladder_show(const View *view, Box box) {
    Ui *ui = view->ui;
    if (!cut_ladder(view, &box)) {
        return;
    }
    if (!ui->is_picture && !forms_have_tabs(view->lab) && rung_chosen(view) == NO_RUNG) {
        forms_button_show(view, box_cut_bottom(&box, ui_target(ui), px(ui, 6)));
    }
    if (box_height(box) >= px(ui, LEAST_REASONS_HEIGHT + 100)) {
        const float height = max_float(px(ui, 92), box_height(box) - px(ui, 240));
        thought_bubble_show(view, box_cut_top(&box, height, px(ui, SIZE_GAP)));
    }
    (rung_chosen(view) == NO_RUNG ? reasons_show_briefly : show_rung_note)(view, box);
}

static void show_in_any_form(const View *view, Box box) {
    if (lab_world(view->lab)->monster_count > 0 && !forms_show(view, &box)) {
        ladder_show(view, box);
    }
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument LADDER = {"ladder",         TRANSLATABLE("Priorities"),
                           show_in_any_form, .height = LADDER_HEIGHT,
                           .grows = true,    .is_words = true};
