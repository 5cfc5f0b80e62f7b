// The work that paths cost in the last second. A page's number `budget` is marked on the bar.
// Shown: beside the stage, in the panel that counts the computer's work.
#include "views/instruments.h"
#include "views/instruments/readout.h"

static void draw_meter(const View *view, Box box, int plans, float budget) {
    Ui *ui = view->ui;
    const float full = 4 * budget;
    const float share = ui_glide(ui, ID("work"), min_float(1, (float)plans / full), 0.3f);
    const Box bar =
        box_around(vec(box_centre(box).x, box.y0 + px(ui, 14)), box_width(box), px(ui, 18));
    const float x = mix_float(bar.x0, bar.x1, budget / full);
    progress_bar(ui, bar, share, (float)plans <= budget ? GOOD : BAD, TRACK);
    draw_line(ui->draw, vec(x, bar.y0 - px(ui, 4)), vec(x, bar.y1 + px(ui, 4)),
              (Stroke){.colour = INK, .width = px(ui, 3)});
    text_at(ui, vec(x, bar.y1 + px(ui, 16)),
            say_with(view->words, "limit: {paths}", WITH(NUMBER("paths", budget))),
            strong(SIZE_LABEL, ALIGN_CENTRE));
}

static void work_show(const View *view, Box box) {
    Ui *ui = view->ui;
    Words *words = view->words;
    const Tally *tally = &lab_world(view->lab)->tally;
    const float gap = px(ui, 6);
    const float meter = px(ui, 50);
    const float row = floorf((box_height(box) - meter - 3 * gap) / 3);
    readout_row(ui, box_cut_top(&box, row, gap), say(words, "Spiders hunting"),
                say_whole(view, tally->hunters), PAPER);
    readout_row(ui, box_cut_top(&box, row, gap), say(words, "Cells searched each second"),
                say_whole(view, tally->last_second.cells), PAPER);
    readout_row(ui, box_cut_top(&box, row, gap), say(words, "Paths planned each second"),
                say_whole(view, tally->last_second.plans), ACTION_TINT);
    Term budget;
    if (term_find(&view->lab->scene->scope, "budget", &budget) && budget.number > 0) {
        draw_meter(view, box, tally->last_second.plans, budget.number);
    }
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument WORK = {"work", TRANSLATABLE("Work"), .show = work_show};
