// The two cards beside the stage: the page's words, and its instruments under their tabs.
// Shown: on the buttons and tabs of the cards beside the stage (keep it short).
#include "views/page/side_cards.h"

#include "views/instruments.h"
#include "views/instruments/diagram.h"
#include "views/instruments/guess_panel.h"
#include "views/instruments/head_cover.h"
#include "views/instruments/what_if_panel.h"
#include "views/lab_edits.h"
#include "views/loudspeaker.h"
#include "views/page/lesson_text.h"

enum {
    SIDE_PADDING = 20,
    TOP_PADDING = 6,
    BOTTOM_PADDING = 10,
    LEAST_SHARED_HEIGHT = 120,
    COMPACT_SHARED_HEIGHT = 260,
    COMPACT_HEIGHT = 440,
    AGE_WIDTH = 40,
    MORE_OVERHANG = 14, // of the padding at each end of that button
    LEAST_TITLE_WIDTH = 200
};

static const char *page_text(const View *view) {
    const Page *page = lab_page(view->lab);
    return page->text                 ? page->text
           : lab_is_puzzle(view->lab) ? TRANSLATABLE("Mend the brain until every test has a tick.")
                                      : TRANSLATABLE("Drag the hero, and watch what happens.");
}

static const char *page_title(const View *view) {
    const Page *page = lab_page(view->lab);
    return page->title ? page->title : view->lab->scene->id;
}

static TextStyle text_style(const View *view) {
    return plain(view->words->has_beside ? SIZE_SMALL_SENTENCE : SIZE_SENTENCE);
}

static Button more_button(const View *view) {
    return (Button){say(view->words, "More"), "icons/more", .look = BUTTON_QUIET};
}

// What the age and "More" leave of a card's width.
static float title_width(const View *view, float width) {
    const Ui *ui = view->ui;
    return width - px(ui, 2 * SIDE_PADDING + AGE_WIDTH + 2) + px(ui, 2 * MORE_OVERHANG) -
           button_width(ui, more_button(view)) - loudspeaker_width(ui);
}

static TextStyle title_style(const View *view, float width) {
    const char *title = say(view->words, page_title(view));
    TextStyle style = strong(SIZE_HEADING - 2, ALIGN_LEFT);
    const bool is_long = text_width(view->ui, title, style) * 0.89f > title_width(view, width);
    style.size = is_long ? SIZE_SMALL_SENTENCE : style.size;
    return style;
}

// Two titles, or one in a narrow card, go with the text and leave the buttons a row below it.
static bool has_heading_row(const View *view, float width) {
    const float room = title_width(view, width);
    return !view->words->has_beside && room >= px(view->ui, LEAST_TITLE_WIDTH);
}

// Of the row with "More". A title of two lines makes it higher.
static float button_row_height(const View *view, float width) {
    const Ui *ui = view->ui;
    const TextStyle style = title_style(view, width);
    if (!has_heading_row(view, width) || style.size != SIZE_SMALL_SENTENCE) {
        return ui_target(ui);
    }
    const char *title = say(view->words, page_title(view));
    return max_float(ui_target(ui),
                     text_height(ui, title, title_width(view, width), style) + px(ui, SIZE_GAP));
}

static float words_height(const View *view, float width, bool has_title) {
    const TextStyle title = strong(SIZE_SUBHEADING, ALIGN_LEFT);
    return (has_title ? lesson_text_height(view, page_title(view), width, title) : 0) +
           lesson_text_height(view, page_text(view), width, text_style(view));
}

float text_card_height(const View *view, float width) {
    const Ui *ui = view->ui;
    const float inner = width - 2 * px(ui, SIDE_PADDING);
    return px(ui, TOP_PADDING) + button_row_height(view, width) + px(ui, BOTTOM_PADDING) +
           words_height(view, inner, !has_heading_row(view, width));
}

static void show_age(const View *view, Box *row) {
    Ui *ui = view->ui;
    const int age = lab_page(view->lab)->age;
    if (age == 0) {
        return;
    }
    const Box strip = box_cut_right(row, px(ui, AGE_WIDTH), px(ui, 2));
    const Box box = box_around(box_centre(strip), box_width(strip), px(ui, 26));
    draw_box(ui->draw, box, box_height(box) / 2, TRACK);
    text_at(ui, box_centre(box), words_fill(view->words, "{age}+", WITH(NUMBER("age", age))),
            strong(SIZE_LABEL, ALIGN_CENTRE));
}

// Takes its room from the right of `row`. True when "More" is tapped.
static bool show_age_and_more(const View *view, Box *row) {
    Ui *ui = view->ui;
    bool wants_more = false;
    if (lab_page(view->lab)->more != NULL) {
        const Button more = more_button(view);
        row->x1 += px(ui, MORE_OVERHANG);
        wants_more =
            button(ui, ID("more"),
                   box_cut_right(row, button_width(ui, more) - px(ui, MORE_OVERHANG), 0), more);
    }
    show_age(view, row);
    return wants_more;
}

static void show_words(const View *view, Box room, bool has_title) {
    Ui *ui = view->ui;
    const bool scrolls = words_height(view, box_width(room), has_title) >= box_height(room) + 1;
    const float width = box_width(room) - (scrolls ? scroll_bar_width(ui) : 0);
    room = scroll_begin(ui, ID("page text"), room, words_height(view, width, has_title));
    if (has_title) {
        lesson_text_show(view, "title word", &room, page_title(view),
                         strong(SIZE_SUBHEADING, ALIGN_LEFT));
    }
    lesson_text_show(view, "bold word", &room, page_text(view), text_style(view));
    scroll_end(ui);
}

bool text_card_show(const View *view, Box box) {
    Ui *ui = view->ui;
    card(ui, box);
    Box room = box_inset(box, px(ui, SIDE_PADDING), 0);
    const bool has_heading = has_heading_row(view, box_width(box));
    room.y0 += px(ui, has_heading ? TOP_PADDING : BOTTOM_PADDING);
    room.y1 -= px(ui, has_heading ? BOTTOM_PADDING : TOP_PADDING);
    Box row = (has_heading ? box_cut_top
                           : box_cut_bottom)(&room, button_row_height(view, box_width(box)), 0);
    const bool wants_more = show_age_and_more(view, &row);
    const Box speaker = box_cut_right(&row, loudspeaker_width(ui), 0);
    const int passage = ui_passage_start(ui);
    if (has_heading) {
        text_in_box(ui, row, say(view->words, page_title(view)), title_style(view, box_width(box)));
    }
    show_words(view, room, !has_heading);
    loudspeaker_show(view, ID("read text"), speaker, passage);
    return wants_more;
}

// Instruments with a height of their own get it, and the others share the rest.
typedef struct {
    float fixed, least; // the latter for each that shares
    int sharing;
} Needs;

static Needs needs_of_instruments(const View *view) {
    const Ui *ui = view->ui;
    const Page *page = lab_page(view->lab);
    Needs needs = {px(ui, SIZE_GAP) * (float)(page->instrument_count - 1),
                   px(ui, ui->is_compact ? COMPACT_SHARED_HEIGHT : LEAST_SHARED_HEIGHT), 0};
    for (int i = 0; i < page->instrument_count; i++) {
        if (instrument_grows(page_instrument(page, i))) {
            needs.sharing++;
            needs.least = max_float(needs.least, page_instrument_height(view, i));
        } else {
            needs.fixed += page_instrument_height(view, i);
        }
    }
    return needs;
}

static void show_instruments(const View *view, Box box) {
    Ui *ui = view->ui;
    const Page *page = lab_page(view->lab);
    const float gap = px(ui, SIZE_GAP);
    const Needs needs = needs_of_instruments(view);
    const float share = max_float(
        needs.least, floorf((box_height(box) - needs.fixed) / (float)max_int(needs.sharing, 1)));
    const float height = needs.fixed + share * (float)needs.sharing;
    const bool scrolls = height > box_height(box) && page_instrument(page, 0)->show != diagram_show;
    Box room = scrolls ? scroll_begin(ui, ID("instruments"), box, height) : box;
    for (int i = 0; i < page->instrument_count; i++) {
        const float own =
            instrument_grows(page_instrument(page, i)) ? share : page_instrument_height(view, i);
        page_instrument_show(view, i, box_cut_top(&room, own, gap));
    }
    if (scrolls) {
        scroll_end(ui);
    }
}

static void show_tab(const View *view, Box box, Tab tab, const char *label) {
    Ui *ui = view->ui;
    const Touch touch = ui_area(ui, ID_AT("tab", (int)tab), box, AREA_FOCUS);
    if (touch.tapped) {
        lab_choose_tab(view->lab, tab);
    }
    const bool is_open = view->lab->tab == tab;
    MEAN(ui, ID_AT("tab", (int)tab), .is_on = is_open);
    const Box face = box_around(box_centre(box), box_width(box) - px(ui, 6), px(ui, 36));
    if (is_open || touch.hovered) {
        draw_box(ui->draw, face, box_height(face) / 2, is_open ? INK : LINE);
    }
    text_in_box(ui, face, label,
                (TextStyle){SIZE_LABEL + 1, is_open ? WHITE : INK, true, ALIGN_CENTRE});
}

enum { TAB_COUNT = TAB_GUESS + 1 };

typedef struct {
    const char *labels[TAB_COUNT]; // NULL for one that this page lacks
    float widths[TAB_COUNT], total;
} Tabs;

static Tabs tabs_of(const View *view) {
    const Page *page = lab_page(view->lab);
    const Instrument *first = page->instrument_count > 0 ? page_instrument(page, 0) : NULL;
    Tabs tabs = {
        .labels = {
            [TAB_PAGE] = first ? say(view->words,
                                     page->readouts[0] ? page->readouts[0]->title : first->title)
                               : NULL,
            [TAB_WHY] = first && first->show == diagram_show ? NULL : say(view->words, "Why?"),
            [TAB_WHAT_IF] = say(view->words, "What if?"),
            [TAB_GUESS] = is_match(lab_world(view->lab)) ? NULL : say(view->words, "Guess"),
        }};
    for (int i = 0; i < TAB_COUNT; i++) {
        if (tabs.labels[i] != NULL) {
            const float text =
                text_width(view->ui, tabs.labels[i], strong(SIZE_LABEL + 1, ALIGN_LEFT));
            tabs.widths[i] = max_float(ui_target(view->ui), text + px(view->ui, 14));
            tabs.total += tabs.widths[i];
        }
    }
    return tabs;
}

static void show_tab_row(const View *view, const Tabs *tabs, Box row, int first, int beyond) {
    float spare = box_width(row);
    int count = 0;
    for (int i = first; i < beyond; i++) {
        spare -= tabs->widths[i];
        count += tabs->labels[i] != NULL;
    }
    const Box rail = box_around(box_centre(row), box_width(row), px(view->ui, 42));
    draw_box(view->ui->draw, rail, box_height(rail) / 2, PAPER);
    for (int i = first; i < beyond; i++) {
        if (tabs->labels[i] != NULL) {
            show_tab(view, box_cut_left(&row, tabs->widths[i] + spare / (float)count, 0), (Tab)i,
                     tabs->labels[i]);
        }
    }
}

// They take their room from the top of `room`, in two rows where one is too short.
static void show_tabs(const View *view, Box *room) {
    const Ui *ui = view->ui;
    const Tabs tabs = tabs_of(view);
    const int second = ui->is_compact && tabs.total > box_width(*room) ? TAB_WHAT_IF : 0;
    if (second > 0) {
        show_tab_row(view, &tabs, box_cut_top(room, ui_target(ui), 0), 0, second);
    }
    show_tab_row(view, &tabs, box_cut_top(room, ui_target(ui), px(ui, SIZE_GAP)), second,
                 TAB_COUNT);
}

static bool has_tabs(const Lab *lab) {
    const Page *page = lab_page(lab);
    return lab_has_stage(lab) && lab_world(lab)->monster_count > 0 && !lab_is_in_workshop(lab) &&
           !(page->instrument_count > 0 && page_instrument(page, 0)->hides_tabs);
}

float instrument_card_height(const View *view) {
    const Ui *ui = view->ui;
    const Needs needs = needs_of_instruments(view);
    const float own = needs.fixed + needs.least * (float)needs.sharing;
    if (has_tabs(view->lab)) {
        return max_float(own, px(ui, COMPACT_HEIGHT)) + 2 * ui_target(ui) + px(ui, 32);
    }
    return lab_page(view->lab)->instrument_count == 0
               ? 0
               : max_float(own, needs.sharing > 0 ? px(ui, COMPACT_HEIGHT) : 0) + px(ui, 26);
}

void instrument_card_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const Lab *lab = view->lab;
    const Page *page = lab_page(lab);
    if (!has_tabs(lab) && page->instrument_count == 0) {
        return;
    }
    card(ui, box);
    Box room = box_inset(box, px(ui, ui->is_compact ? 10 : 14), px(ui, 12));
    if (has_tabs(lab)) {
        room.y0 -= px(ui, 4);
        show_tabs(view, &room);
    }
    void (*const PANELS[])(const View *, Box) = {
        [TAB_PAGE] = page->instrument_count > 0 ? show_instruments : diagram_show,
        [TAB_WHY] = diagram_show,
        [TAB_WHAT_IF] = what_if_panel_show,
        [TAB_GUESS] = guess_panel_show,
    };
    const bool is_covered = has_tabs(lab) && lab->tab != TAB_WHAT_IF && head_is_covered(view);
    (is_covered ? head_cover_show : PANELS[has_tabs(lab) ? lab->tab : TAB_PAGE])(view, room);
}
