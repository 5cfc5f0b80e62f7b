#include "views/page/page_view.h"

#include "base/hash.h"
#include "ui/recolour.h"
#include "ui/typing.h"
#include "views/editing.h"
#include "views/instruments.h"
#include "views/page/challenge_bar.h"
#include "views/page/challenge_note.h"
#include "views/page/following.h"
#include "views/page/side_cards.h"
#include "views/page/transport.h"
#include "views/puzzle/puzzle_view.h"
#include "views/stage/handling.h"
#include "views/stage/stage.h"

enum {
    COLUMN_WIDTH = 464,
    TWO_LANGUAGES_WIDTH = 600,
    LEAST_INSTRUMENT_HEIGHT = 330,
    HEIGHT_BELOW_STAGE = 380,
    TALL_STAGE_HEIGHT = 560,
    LEAST_STAGE_WIDTH = 590,
    GAP = 10,
};

// Above this, the page no longer fits the window.
static const float MOST_SCALE_UNSCROLLED = 1.3f;
static const float ZOOM_STEP = 0.0625f;
static const float SCROLLED_SHARE = 0.86f; // of the window, so that what is next peeps in

typedef struct {
    Box workshop, challenge, stage, transport, text, instruments;
    Box puzzle_tools, trials;
    float challenge_zoom, text_zoom, instrument_zoom;
    float height; // of all that scrolls
} Layout;

static bool is_tall(const Ui *ui) {
    return box_height(ui->screen) > box_width(ui->screen);
}

static bool is_too_large(const Ui *ui) {
    return ui->comfort.text_scale > MOST_SCALE_UNSCROLLED;
}

// A class looks at the stage above all, so type then grows only into room that is to spare.
static bool favours_stage(const Ui *ui) {
    return ui->comfort.is_presenting && !is_too_large(ui);
}

typedef float HeightAt(const View *view, float width);

static float zoomed(const View *view, HeightAt *height_at, float width, float zoom) {
    const float unit = ui_zoom(view->ui, zoom);
    const float height = height_at(view, width);
    view->ui->unit = unit;
    return height;
}

static float zoom_within(const View *view, HeightAt *height_at, float width, float most) {
    float zoom = view->ui->comfort.text_scale;
    while (favours_stage(view->ui) && zoom > 1 && zoomed(view, height_at, width, zoom) > most) {
        zoom = max_float(1, zoom - ZOOM_STEP);
    }
    return zoom;
}

// Takes `most` at most, and the card scrolls if it needs more.
static void cut_text(const View *view, Box *box, float most, Layout *layout) {
    layout->text_zoom = zoom_within(view, text_card_height, box_width(*box), most);
    const float text = zoomed(view, text_card_height, box_width(*box), layout->text_zoom);
    layout->text = box_cut_top(box, min_float(text, most), px(view->ui, GAP));
}

// The instrument that takes the stage's place, or NULL.
static const Instrument *large_instrument(const Lab *lab) {
    const Page *page = lab_page(lab);
    const Instrument *first =
        page->instrument_count > 0 ? instrument_at(page->instruments[0]) : NULL;
    return first != NULL && first->needs_room ? first : NULL;
}

// The stage can give way to larger type. A view in its place needs all the width that it has.
static bool gives_way(const Lab *lab) {
    return lab_has_stage(lab) && large_instrument(lab) == NULL;
}

static Box cut_column(const View *view, Box *box) {
    const Ui *ui = view->ui;
    const float usual = min_float(px(ui, COLUMN_WIDTH), box_width(*box) * 0.45f);
    const float wanted = max_float(usual * (favours_stage(ui) ? 1 : ui->comfort.text_scale),
                                   view->words->has_beside ? px(ui, TWO_LANGUAGES_WIDTH) : 0);
    const float most = gives_way(view->lab) ? box_width(*box) - px(ui, LEAST_STAGE_WIDTH) : 0;
    return box_cut_right(box, max_float(usual, min_float(wanted, most)), px(ui, SIZE_MARGIN));
}

static float zoom_for_width(const Ui *ui, float width) {
    return clamp_float(width / px(ui, COLUMN_WIDTH), 1, ui->comfort.text_scale);
}

static const Surround *surround_of(const View *view) {
    return view->lab->editing ? view->lab->editing->surround : NULL;
}

static void cut_workshop_bar(const View *view, Box *box, Layout *layout) {
    const float tools =
        surround_of(view) ? surround_of(view)->bar_height(view, box_width(*box)) : 0;
    layout->workshop = box_cut_top(box, tools, tools > 0 ? px(view->ui, GAP) : 0);
}

static float transport_height(const View *view) {
    return lab_has_stage(view->lab) ? max_float(ui_target(view->ui), px(view->ui, 54)) : 0;
}

// What the stage cannot use of `box`, as its width holds it back.
static float spare_height(const View *view, Box box) {
    if (!gives_way(view->lab) || is_followed(view->lab)) {
        return 0;
    }
    box.y1 -= transport_height(view) + 2 * px(view->ui, GAP);
    const Map *map = &lab_world(view->lab)->map;
    return box_height(box) - ceilf(box_height(camera_fit_floor(map, box).frame));
}

static void cut_challenge(const View *view, Box *box, Layout *layout) {
    const float width = box_width(*box);
    layout->challenge_zoom =
        zoom_within(view, challenge_bar_height, width, spare_height(view, *box));
    const float bar = zoomed(view, challenge_bar_height, width, layout->challenge_zoom);
    layout->challenge = box_cut_top(box, bar, bar > 0 ? px(view->ui, GAP) : 0);
}

static void place_stage(const View *view, Box box, Layout *layout) {
    const float row = transport_height(view);
    layout->transport = box_cut_bottom(&box, row, row > 0 ? px(view->ui, GAP) : 0);
    layout->stage = box;
}

static Layout lay_out_in_window(const View *view, Box box) {
    const Ui *ui = view->ui;
    Layout layout = {.height = box_height(box)};
    Box column = is_tall(ui) ? box : cut_column(view, &box);
    if (is_tall(ui)) {
        layout.instruments = box_cut_bottom(&box, px(ui, HEIGHT_BELOW_STAGE), px(ui, GAP));
        cut_text(view, &box, box_height(box) / 4, &layout);
    } else {
        cut_text(view, &column, box_height(column) - px(ui, LEAST_INSTRUMENT_HEIGHT), &layout);
        layout.instruments = column;
    }
    layout.instrument_zoom =
        clamp_float(box_height(layout.instruments) / px(ui, LEAST_INSTRUMENT_HEIGHT), 1,
                    zoom_for_width(ui, box_width(layout.instruments)));
    cut_workshop_bar(view, &box, &layout);
    cut_challenge(view, &box, &layout);
    place_stage(view, box, &layout);
    return layout;
}

// Text and challenge take the whole width, and the stage with its instruments follows below.
static Layout lay_out_scrolled(const View *view, Box window) {
    const Ui *ui = view->ui;
    Layout layout;
    Box box = window;
    cut_text(view, &box, INFINITY, &layout);
    cut_workshop_bar(view, &box, &layout);
    cut_challenge(view, &box, &layout);
    if (is_tall(ui)) {
        place_stage(view, box_cut_top(&box, px(ui, TALL_STAGE_HEIGHT), px(ui, GAP)), &layout);
        layout.instrument_zoom = zoom_for_width(ui, box_width(box));
        layout.instruments =
            box_cut_top(&box, px(ui, HEIGHT_BELOW_STAGE * layout.instrument_zoom), 0);
    } else {
        box.y1 = box.y0 + roundf(box_height(window) * SCROLLED_SHARE);
        layout.instruments = cut_column(view, &box);
        layout.instrument_zoom = zoom_for_width(ui, box_width(layout.instruments));
        place_stage(view, box, &layout);
    }
    layout.height = layout.instruments.y1 - window.y0;
    return layout;
}

// The stage stays in view, and the cards beside it scroll.
static Layout lay_out_beside(const View *view, Box box) {
    const Ui *ui = view->ui;
    Layout layout;
    Box column = cut_column(view, &box);
    const float top = column.y0;
    const float width = box_width(column);
    const float instruments = roundf(box_height(column) * SCROLLED_SHARE);
    column.y1 = INFINITY;
    cut_text(view, &column, INFINITY, &layout);
    cut_challenge(view, &column, &layout);
    layout.instruments = box_cut_top(&column, instruments, 0);
    layout.instrument_zoom = zoom_for_width(ui, width);
    layout.height = layout.instruments.y1 - top;
    cut_workshop_bar(view, &box, &layout);
    place_stage(view, box, &layout);
    return layout;
}

// Returns how far `box` has moved. The scroll bar goes into the margin, so that it keeps its width.
static Vec2 begin_scrolling(const View *view, Box box, float height) {
    Ui *ui = view->ui;
    const Box window = {box.x0, box.y0, box.x1 + px(ui, SIZE_MARGIN - 4), box.y1};
    const int page = (int)(hash_text(0, view->lab->scene->id) % INT32_MAX);
    return vec(0, scroll_begin(ui, ID_AT("page", page), window, height).y0 - box.y0);
}

static Layout scroll_page(const View *view, Box box) {
    Layout (*const lay_out)(const View *, Box) =
        is_too_large(view->ui) ? lay_out_scrolled : lay_out_in_window;
    const Layout layout = lay_out(view, box);
    const Vec2 moved = begin_scrolling(view, box, layout.height);
    return moved.y == 0 ? layout : lay_out(view, box_moved(box, moved));
}

static void scroll_cards(const View *view, Box box, Layout *layout) {
    box.x0 = layout->text.x0;
    const Vec2 moved = begin_scrolling(view, box, layout->height);
    layout->text = box_moved(layout->text, moved);
    layout->challenge = box_moved(layout->challenge, moved);
    layout->instruments = box_moved(layout->instruments, moved);
}

static void show_stage(const View *view, Box room, float seconds) {
    Ui *ui = view->ui;
    Camera camera = camera_follow(view, room, 0);
    const Box old_clip = draw_clip(ui->draw, is_followed(view->lab) ? room : ui->screen);
    // A puzzle's trials play by themselves.
    if (!lab_is_puzzle(view->lab)) {
        stage_handle(view, &camera);
    }
    lab_advance(view->lab, seconds);
    camera = camera_follow(view, room, seconds);
    stage_show(view, &camera);
    if (is_followed(view->lab)) {
        const float corner = px(ui, SIZE_CORNER);
        draw_frame(ui->draw, box_inset(camera.frame, -corner, -corner), 2 * corner, corner, PAPER);
    }
    draw_unclip(ui->draw, old_clip);
}

static void cut_puzzle_rows(const View *view, Layout *layout) {
    Box *stage = &layout->stage;
    stage->y0 -= px(view->ui, GAP / 2.0f);
    layout->puzzle_tools = box_cut_top(stage, ui_target(view->ui), 0);
    layout->trials =
        box_cut_bottom(stage, trial_row_height(view, box_width(*stage)), px(view->ui, GAP / 2.0f));
}

static void show_puzzle_rows(const View *view, const Layout *layout) {
    view->ui->is_moving |=
        solving_advance(view->lab, view->ui->seconds, ui_is_in_gesture(view->ui));
    if (!inquiry_is_open(view)) {
        puzzle_tools_show(view, layout->puzzle_tools);
    }
    puzzle_stage_show(view, layout->stage);
    trial_row_show(view, layout->trials);
}

static void show_scene(const View *view, const Layout *layout, float seconds) {
    Ui *ui = view->ui;
    Lab *lab = view->lab;
    const int mark = recolour_mark(ui);
    const Surround *surround = surround_of(view);
    if (surround != NULL && surround->show_stage != NULL) {
        surround->show_stage(view, layout->stage, seconds);
    } else if (lab_has_stage(lab)) {
        show_stage(view, layout->stage, seconds);
    } else {
        lab_advance(lab, seconds);
        instrument_at(lab_page(lab)->view)->show(view, layout->stage);
        if (ui_key(ui, 'r')) {
            lab_restart(lab);
        }
    }
    if (ui->comfort.has_light_stage) {
        recolour_light_stage(ui, mark);
    }
    if (lab_has_stage(lab)) {
        transport_show(view, layout->transport);
    }
}

bool page_view_show(const View *view, Box box, float seconds) {
    Ui *ui = view->ui;
    editing_begin_frame(view);
    const bool keeps_stage = is_too_large(ui) && !is_tall(ui) && gives_way(view->lab);
    Layout layout = keeps_stage ? lay_out_beside(view, box) : scroll_page(view, box);
    const Instrument *large = large_instrument(view->lab);
    if (large != NULL) {
        const Box room = layout.stage;
        layout.stage = layout.instruments;
        layout.instruments = room;
        layout.instrument_zoom = 1;
    }
    const bool is_puzzle = lab_is_puzzle(view->lab);
    if (is_puzzle) {
        cut_puzzle_rows(view, &layout);
    }
    if (surround_of(view) != NULL) {
        surround_of(view)->show_bar(view, layout.workshop);
    }
    show_scene(view, &layout, seconds);
    if (is_puzzle) {
        show_puzzle_rows(view, &layout);
    }
    if (surround_of(view) != NULL) {
        surround_of(view)->show_advice(view, layout.stage);
    }
    if (keeps_stage) {
        scroll_cards(view, box, &layout);
    }
    const float unit = ui_zoom(ui, layout.challenge_zoom);
    if (box_height(layout.challenge) > 0) {
        challenge_bar_show(view, layout.challenge);
    }
    ui->unit = unit * layout.text_zoom;
    const bool is_inquiring = is_puzzle && inquiry_is_open(view);
    if (is_inquiring) {
        // It takes the row below it too, where that is the puzzle's own.
        const bool is_stacked = layout.puzzle_tools.y0 <= layout.text.y1 + px(ui, GAP);
        layout.text.y1 = is_stacked ? layout.puzzle_tools.y1 - px(ui, GAP / 2.0f) : layout.text.y1;
        inquiry_show(view, layout.text);
    }
    const bool wants_more = !is_inquiring && text_card_show(view, layout.text);
    ui->unit = unit * layout.instrument_zoom;
    (large ? large->show : instrument_card_show)(view, layout.instruments);
    ui->unit = unit;
    challenge_note_show(view, layout.challenge);
    scroll_end(ui);
    transport_show_speeds(view, layout.transport);
    return wants_more;
}
