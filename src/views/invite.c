#include "views/invite.h"

enum { HAND_SIDE = 52 };

void invite_draw_hand(Ui *ui, Vec2 at, float fade) {
    if (ui->is_picture) {
        return;
    }
    const float side = px(ui, HAND_SIDE);
    draw_picture(ui->draw,
                 (Picture){"things/hand", at, vec(side, side), vec(0.34f, 0.08f), .fade = fade});
}

void invite_hand(const View *view, Vec2 at) {
    Ui *ui = view->ui;
    const float away = ui->comfort.is_calm ? 0 : px(ui, 5) * (1 + wave(lab_seconds(view->lab)));
    invite_draw_hand(ui, vec_add(at, vec(away, away)), 0);
}

void invite(const View *view, Box within, Vec2 at, const char *text) {
    Ui *ui = view->ui;
    if (ui->is_picture || view->lab->acted_at > 0 || view->lab->is_showing) {
        return;
    }
    invite_hand(view, at);
    pill(ui, vec(at.x, at.y + px(ui, HAND_SIDE * 1.45f)), box_inset(within, px(ui, 8), px(ui, 6)),
         text, strong(SIZE_SMALL_SENTENCE, ALIGN_CENTRE), WHITE);
}
