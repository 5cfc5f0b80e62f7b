#include "views/instruments/readout.h"

#include "content/formats/formula.h"
#include "views/figure.h"

enum { HIGHEST_ROW = 120 };

void readout_row(Ui *ui, Box row, const char *label, const char *value, Colour tint) {
    const TextStyle bold = strong(SIZE_SENTENCE, ALIGN_RIGHT);
    draw_box(ui->draw, row, px(ui, 10), tint);
    row = box_inset(row, px(ui, 12), 0);
    text_at(ui, vec(row.x1, box_centre(row).y), value, bold);
    row.x1 -= text_width(ui, value, bold) + px(ui, SIZE_GAP);
    text_in_box(ui, row, label, plain(SIZE_SMALL_SENTENCE));
}

void readout_monster(const View *view, Vec2 at, float cell, Mood mood) {
    const Pose pose = {.at = at,
                       .cell = cell,
                       .facing = 90,
                       .look = vec(0.7f, 0.4f),
                       .seconds = 1,
                       .walked = cell / px(view->ui, 30),
                       .pace = 0.6f,
                       .mood = mood};
    figure_draw(view->ui->draw, monster_rig(view, lab_world(view->lab), lab_monster(view->lab)),
                &pose);
}

void readout_health(Ui *ui, Vec2 centre, float side, const char *text, float size) {
    const TextStyle style = {size, WHITE, true, ALIGN_LEFT};
    Box row = box_around(centre, side + px(ui, 6) + text_width(ui, text, style), side);
    draw_icon(ui->draw, "things/heart", box_cut_left(&row, side, px(ui, 6)), 0);
    text_at(ui, vec(row.x0, box_centre(row).y), text, style);
}

void readout_verdict(Ui *ui, Box row, bool is_true) {
    const Vec2 end = vec(row.x1 - px(ui, 26), box_centre(row).y);
    draw_verdict(ui, box_around(end, px(ui, 28), px(ui, 28)), is_true);
}

// A readout's own numbers, as far as they are worked out.
typedef struct {
    const View *view;
    Constant numbers[MOST_READOUT_NUMBERS];
    int count;
} Working;

static bool look_up(const void *data, const char *name, double *value) {
    const Working *working = data;
    const int index = names_find(NAMES_IN(working->numbers, working->count), name);
    if (index >= 0) {
        *value = working->numbers[index].value;
    }
    return index >= 0 || lesson_value(working->view->lab, name, value, &(Unit){UNIT_NONE});
}

static double worked_out(const Working *working, const char *formula) {
    double value = 0;
    formula_value(formula, look_up, working, &value);
    return value;
}

static bool fill_in(const void *data, const char *name, Filler *filler) {
    const Working *working = data;
    const int index = names_find(NAMES_IN(working->numbers, working->count), name);
    *filler = (Filler)NUMBER(name, index >= 0 ? working->numbers[index].value : 0);
    return index >= 0 || lesson_filler(working->view->lab, name, filler);
}

static const char *say_filled(const Working *working, const char *english) {
    return english ? say_from(working->view->words, english, fill_in, working) : "";
}

static bool holds(const View *view, const Conditions *conditions) {
    return conditions_hold(lab_world(view->lab), lab_monster(view->lab), conditions);
}

static void show_row(const Working *working, Box box, const ReadoutRow *row, bool is_large) {
    static const Colour TINTS[] = {PAPER, ACTION_TINT, NOTE_TINT, GOOD_TINT, BAD_TINT};
    Ui *ui = working->view->ui;
    const char *label = say_filled(working, row->label);
    const char *sum = say_filled(working, row->sum);
    if (row->verdict.count > 0) {
        draw_box(ui->draw, box, px(ui, 10), TINTS[row->tint]);
        readout_verdict(ui, box, holds(working->view, &row->verdict));
        box.x1 -= px(ui, 40);
    }
    if (!is_large) {
        readout_row(ui, box, label, sum, TINTS[row->tint]);
        return;
    }
    Box room = draw_note(ui, box, TINTS[row->tint]);
    text_in_box(ui, box_cut_left(&room, box_width(room) * 0.4f, 0), label,
                plain(SIZE_SMALL_SENTENCE));
    text_in_box(ui, room, sum, plain(SIZE_SUBHEADING));
}

// The limit is a quarter of the way along.
static void show_meter(const Working *working, Box box, const Readout *readout) {
    Ui *ui = working->view->ui;
    const double limit = worked_out(working, readout->meter.limit);
    if (!(limit > 0)) {
        return;
    }
    const double value = worked_out(working, readout->meter.value);
    const float share = ui_glide(ui, ID("meter"), (float)fmin(fmax(value / limit / 4, 0), 1), 0.3f);
    const Box bar =
        box_around(vec(box_centre(box).x, box.y0 + px(ui, 14)), box_width(box), px(ui, 18));
    const float x = mix_float(bar.x0, bar.x1, 0.25f);
    progress_bar(ui, bar, share, value <= limit ? GOOD : BAD, TRACK);
    draw_line(ui->draw, vec(x, bar.y0 - px(ui, 4)), vec(x, bar.y1 + px(ui, 4)),
              (Stroke){.colour = INK, .width = px(ui, 3)});
    text_at(ui, vec(x, bar.y1 + px(ui, 16)), say_filled(working, readout->meter.label),
            strong(SIZE_LABEL, ALIGN_CENTRE));
}

void readout_show(const View *view, Box box, const Readout *readout) {
    const float gap = px(view->ui, 6);
    Working working = {.view = view};
    for (; working.count < readout->number_count; working.count++) {
        const ReadoutNumber *number = &readout->numbers[working.count];
        working.numbers[working.count] =
            (Constant){number->name, worked_out(&working, number->formula)};
    }
    if (readout->meter.label != NULL) {
        show_meter(&working, box_cut_bottom(&box, px(view->ui, 50), gap), readout);
    }
    const ReadoutRow *rows[MOST_READOUT_ROWS];
    int count = 0;
    for (int i = 0; i < readout->row_count; i++) {
        if (holds(view, &readout->rows[i].when)) {
            rows[count++] = &readout->rows[i];
        }
    }
    box.y1 = min_float(box.y1, box.y0 + px(view->ui, HIGHEST_ROW) * (float)count);
    for (int i = 0; i < count; i++) {
        show_row(&working, box_grid_part(box, 1, count, gap, i), rows[i], readout->has_large_sums);
    }
}
