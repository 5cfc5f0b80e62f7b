#include "ui/rows.h"

#include "ui/mirror.h"

#include <stddef.h>

enum { HEAD_WIDTH = 210, LEAST_PAIR_WIDTH = 620, SWITCH_ROOM = 64, BUTTON_ROOM = 44, GAP = 8 };

float rows_height(Ui *ui, float width, RowsFunction describe, void *data) {
    Rows rows = {.ui = ui, .room = box_at(0, 0, width - scroll_bar_width(ui), 0)};
    describe(&rows, data);
    return rows.room.y0;
}

void rows_show(Ui *ui, UiId id, Box window, RowsFunction describe, void *data) {
    const Unturned unturned = mirror_follow(ui, window);
    const float height = rows_height(ui, box_width(window), describe, data);
    Rows rows = {.ui = ui, .room = scroll_begin(ui, id, window, height), .draws = true};
    rows.room.x1 = window.x1 - scroll_bar_width(ui);
    describe(&rows, data);
    scroll_end(ui);
    mirror_end(ui, unturned);
}

Box rows_take(Rows *rows, float height) {
    rows->last_button = (Box){0};
    return box_cut_top(&rows->room, height, px(rows->ui, GAP));
}

void rows_text(Rows *rows, const char *text, TextStyle style) {
    Box box = rows_take(rows, text_height(rows->ui, text, box_width(rows->room), style));
    if (rows->draws) {
        text_flow(rows->ui, &box, text, style);
    }
}

void rows_heading(Rows *rows, const char *text) {
    rows_text(rows, text, (TextStyle){SIZE_SENTENCE, ACTION, true, ALIGN_LEFT});
    rows->room.y0 -= px(rows->ui, GAP / 2.0f);
}

void rows_pair(Rows *rows, const char *head, Colour colour, const char *text) {
    Ui *ui = rows->ui;
    const TextStyle head_style = {SIZE_SENTENCE, colour, true, ALIGN_LEFT};
    Rows left = *rows;
    Rows right = *rows;
    const bool is_wide = box_width(rows->room) >= px(ui, LEAST_PAIR_WIDTH);
    if (is_wide) {
        left.room = box_cut_left(&right.room, px(ui, HEAD_WIDTH), px(ui, GAP));
    }
    rows_text(&left, head, head_style);
    right.room.y0 = is_wide ? right.room.y0 : left.room.y0 - px(ui, GAP);
    rows_text(&right, text, (TextStyle){.size = SIZE_SENTENCE, .colour = INK});
    rows_take(rows, max_float(left.room.y0, right.room.y0) - rows->room.y0 - px(ui, GAP));
}

static Box place(Rows *rows, float width, float height) {
    const Box last = rows->last_button;
    const float x = last.x1 + px(rows->ui, GAP);
    const bool goes_beside = box_height(last) > 0 && x + width <= rows->room.x1 + 0.5f;
    const Box box = goes_beside ? box_at(x, last.y0, width, height)
                                : box_at(rows->room.x0, rows->room.y0, width, height);
    rows->room.y0 = max_float(rows->room.y0, box.y1 + px(rows->ui, GAP));
    rows->last_button = box;
    return box;
}

static float height_for(const Ui *ui, const char *label, float width, bool is_bold) {
    const TextStyle style = {.size = SIZE_SMALL_SENTENCE, .bold = is_bold};
    return max_float(ui_target(ui), text_height(ui, label, width, style) + px(ui, GAP));
}

static bool place_button(Rows *rows, UiId id, Button look, float width) {
    Ui *ui = rows->ui;
    const bool is_squeezed = look.label != NULL && button_width(ui, look) > width;
    const float height =
        is_squeezed ? height_for(ui, look.label, width - px(ui, BUTTON_ROOM), true) : ui_target(ui);
    const Box box = place(rows, width, height);
    return rows->draws && button(ui, id, box, look);
}

bool rows_button(Rows *rows, UiId id, Button look) {
    return place_button(rows, id, look,
                        min_float(button_width(rows->ui, look), box_width(rows->room)));
}

bool rows_wide_button(Rows *rows, UiId id, Button look) {
    return place_button(rows, id, look, box_width(rows->room));
}

bool rows_toggle(Rows *rows, UiId id, const char *label, bool is_on) {
    Ui *ui = rows->ui;
    const float whole = box_width(rows->room);
    const float width =
        whole >= px(ui, LEAST_PAIR_WIDTH) ? floorf((whole - px(ui, GAP)) / 2) : whole;
    const Box box =
        place(rows, width, height_for(ui, label, width - px(ui, SWITCH_ROOM + 2), false));
    return rows->draws && toggle(ui, id, box, label, is_on);
}
