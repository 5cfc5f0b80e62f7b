#include "views/instruments/readout.h"

#include "views/figure.h"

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
