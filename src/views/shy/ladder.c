// Shown: on and below the shy monster's priority ladder.
#include "views/shy/ladder.h"

#include "sim/wild/creature.h"
#include "sim/wild/wilderness.h"
#include "ui/rows.h"
#include "views/explain.h"
#include "views/instruments.h"
#include "views/instruments/reasons.h"

enum { COLUMNS = 3 };

// An inspection names states, and the rungs are numbered on from those.
static int chosen_rung(const Lab *lab) {
    return lab->inspection.is_open ? max_int(NO_RUNG, lab->inspection.from - MOST_STATES) : NO_RUNG;
}

static const Brain *table_of(const View *view) {
    return brain_of(lab_world(view->lab), lab_monster(view->lab));
}

static int winning_rung(const View *view) {
    return wildling_of(lab_world(view->lab), lab_monster(view->lab))->rung;
}

static const char *rung_label(const View *view, int rung) {
    return say(view->words,
               brain_file_of(view->lab->scene, lab_monster(view->lab))->rungs[rung - 1].label);
}

static void show_rung(const View *view, Box box, int rung, int place) {
    Ui *ui = view->ui;
    Lab *lab = view->lab;
    const Touch touch = ui_area(ui, ID_AT("rung", rung), box, AREA_FOCUS);
    if (touch.tapped) {
        lab->inspection =
            (Inspection){chosen_rung(lab) != rung, MOST_STATES + rung, MOST_STATES + rung};
    }
    const bool wins = winning_rung(view) == rung;
    const bool is_chosen = chosen_rung(lab) == rung;
    const Colour lit = state_colour(view, lab_monster(lab), lab_monster(lab)->state);
    Box face = box_inset(box, px(ui, 2), px(ui, 3));
    draw_box(ui->draw, face, px(ui, 10),
             wins                         ? lit
             : touch.hovered || is_chosen ? ACTION_TINT
                                          : PAPER);
    draw_frame(ui->draw, face, px(ui, 10), px(ui, wins || is_chosen ? 3 : 1.5f),
               is_chosen ? ACTION
               : wins    ? INK
                         : LINE);
    const Vec2 badge = box_centre(box_cut_left(&face, px(ui, 34), 0));
    draw_disc(ui->draw, badge, px(ui, 12), wins ? INK : TRACK);
    text_at(ui, badge, say_number(view->words, place + 1, 0),
            (TextStyle){SIZE_LABEL, wins ? WHITE : INK, true, ALIGN_CENTRE});
    face.x1 -= px(ui, 3);
    text_squeezed(ui, face, rung_label(view, rung),
                  (TextStyle){SIZE_LABEL + 1, INK, wins, ALIGN_LEFT});
}

static void show_movers(const View *view, Box box, const Ladder *ladder) {
    int place = -1;
    for (int i = 0; i < ladder->count; i++) {
        place = ladder->rungs[i] == chosen_rung(view->lab) ? i : place;
    }
    const Button up = {.icon = "icons/up",
                       .hint = say(view->words, "More important"),
                       .look = BUTTON_PRIMARY,
                       .disabled = place < 1};
    const Button down = {.icon = "icons/down",
                         .hint = say(view->words, "Less important"),
                         .look = BUTTON_PRIMARY,
                         .disabled = place < 0 || place == ladder->count - 1};
    const float gap = px(view->ui, 4);
    box = box_inset(box, gap / 2, 0);
    if (button(view->ui, ID("rung up"), box_grid_part(box, 2, 1, gap, 0), up)) {
        lab_act(view->lab, wild_command(CHANGE_RUNG, ladder->rungs[place], vec(0, 0)));
    }
    if (button(view->ui, ID("rung down"), box_grid_part(box, 2, 1, gap, 1), down)) {
        lab_act(view->lab, wild_command(CHANGE_RUNG, ladder->rungs[place + 1], vec(0, 0)));
    }
}

static void describe_rung(Rows *rows, void *data) {
    const View *view = data;
    const Monster *monster = lab_monster(view->lab);
    const Brain *table = table_of(view);
    const int rung = chosen_rung(view->lab);
    const int likeliest = explain_likeliest_on_rung(lab_world(view->lab), monster, rung);
    const char *name = rung_label(view, rung);
    if (rung == winning_rung(view)) {
        rows_text(rows, say_with(view->words, "**{rung}** wins now.", WITH(TEXT("rung", name))),
                  plain(SIZE_SMALL_SENTENCE));
    } else if (likeliest != NO_RULE) {
        rows_text(
            rows,
            say_with(view->words, "Why not **{state}**? {reason}",
                     WITH(TEXT("state", state_label(view, monster, table->rules[likeliest].to)),
                          TEXT("reason", explain_why_not(view, monster, likeliest)))),
            plain(SIZE_SMALL_SENTENCE));
    }
    StateSet told = 0;
    for (int i = 0; i < table->rule_count; i++) {
        const int to = table->rules[i].to;
        if (table->rules[i].rung == rung && !state_in(to, told)) {
            const char *job =
                say_lesson(view, brain_file_of(view->lab->scene, monster)->states[to].job);
            rows_text(
                rows,
                say_with(view->words, "**{state}**: {job}",
                         WITH(TEXT("state", state_label(view, monster, to)), TEXT("job", job))),
                plain(SIZE_SMALL_SENTENCE));
            told |= 1U << to;
        }
    }
}

// One cell more than there are rungs, for the buttons that move them.
static int row_count(const View *view) {
    return ladder_of(table_of(view)).count / COLUMNS + 1;
}

static float ladder_height(const View *view, float width) {
    (void)width;
    return ui_target(view->ui) * (float)row_count(view);
}

static void show_rungs(const View *view, Box box) {
    const Ladder ladder = ladder_of(table_of(view));
    const int rows = row_count(view);
    for (int place = 0; place < ladder.count; place++) {
        const Box part =
            box_grid_part(box, COLUMNS, rows, 0, place % rows * COLUMNS + place / rows);
        show_rung(view, part, ladder.rungs[place], place);
    }
    show_movers(view, box_grid_part(box, COLUMNS, rows, 0, COLUMNS * rows - 1), &ladder);
}

void ladder_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const int rung_count = brain_file_of(view->lab->scene, lab_monster(view->lab))->rung_count;
    const int rung = chosen_rung(view->lab) <= rung_count ? chosen_rung(view->lab) : NO_RUNG;
    show_rungs(view, box_cut_top(&box, ladder_height(view, 0), px(ui, SIZE_GAP)));
    if (rung == NO_RUNG) {
        reasons_fill(view, box);
    } else if (box_height(box) >= ui_target(ui)) {
        View shown = *view;
        rows_show(ui, ID_AT("rung note", rung), draw_note(ui, box, NOTE_TINT), describe_rung,
                  &shown);
    }
}

static void show_if_shy(const View *view, Box box) {
    if (is_wild(lab_world(view->lab), lab_monster(view->lab))) {
        ladder_show(view, box);
    }
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument LADDER = {"ladder", TRANSLATABLE("Priorities"), show_if_shy,
                           .least_height = ladder_height};
