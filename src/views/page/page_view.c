#include "views/page/page_view.h"

#include "views/instruments.h"
#include "views/page/challenge_bar.h"
#include "views/page/side_cards.h"
#include "views/page/transport.h"
#include "views/stage/handling.h"
#include "views/stage/stage.h"

enum { COLUMN_WIDTH = 464, LEAST_INSTRUMENT_HEIGHT = 330, HEIGHT_BELOW_STAGE = 380 };

typedef struct {
    Box challenge, stage, transport, text, instruments;
} Layout;

static Layout lay_out(const View *view, Box box) {
    const Ui *ui = view->ui;
    const float gap = px(ui, 10);
    Layout layout;
    if (box_height(ui->screen) > box_width(ui->screen)) {
        layout.instruments = box_cut_bottom(&box, px(ui, HEIGHT_BELOW_STAGE), gap);
        const float most = box_height(box) / 4;
        layout.text =
            box_cut_top(&box, min_float(text_card_height(view, box_width(box)), most), gap);
    } else {
        Box column = box_cut_right(&box, min_float(px(ui, COLUMN_WIDTH), box_width(box) * 0.45f),
                                   px(ui, SIZE_MARGIN));
        const float most = box_height(column) - px(ui, LEAST_INSTRUMENT_HEIGHT);
        layout.text =
            box_cut_top(&column, min_float(text_card_height(view, box_width(column)), most), gap);
        layout.instruments = column;
    }
    const float bar = challenge_bar_height(view, box_width(box));
    layout.challenge = box_cut_top(&box, bar, bar > 0 ? gap : 0);
    const float row = lab_has_stage(view->lab) ? max_float(ui_target(ui), px(ui, 54)) : 0;
    layout.transport = box_cut_bottom(&box, row, row > 0 ? gap : 0);
    layout.stage = box;
    return layout;
}

bool page_view_show(const View *view, Box box, float seconds) {
    Lab *lab = view->lab;
    const Layout layout = lay_out(view, box);
    if (lab_has_stage(lab)) {
        const Camera camera = camera_fit(&lab_world(lab)->map, layout.stage);
        stage_handle(view, &camera);
        lab_advance(lab, seconds);
        stage_show(view, &camera);
        transport_show(view, layout.transport);
    } else {
        lab_advance(lab, seconds);
        INSTRUMENTS[lab_page(lab)->view]->show(view, layout.stage);
        if (ui_key(view->ui, 'r')) {
            lab_restart(lab);
        }
    }
    if (box_height(layout.challenge) > 0) {
        challenge_bar_show(view, layout.challenge);
    }
    const bool wants_more = text_card_show(view, layout.text);
    instrument_card_show(view, layout.instruments);
    transport_show_speeds(view, layout.transport);
    return wants_more;
}
