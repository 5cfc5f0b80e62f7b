// How a text field lays out and shows its text, and what a pointer does in it. Stars are shown as
// they were typed, so this goes round the layout of text.h.
#include "ui/lines.h"
#include "ui/ui_state.h"
#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

enum { PADDING = 12, PENCIL = 20, LINE_HEIGHT = 28, BASELINE = 21, CARET = 2 };

// A line as it is shown: the bytes from `first` to `end`. The next begins at `next`, or that is -1.
typedef struct {
    int first, end, next;
} FieldLine;

static float width_of(const Ui *ui, const Typing *typing, int from, int to) {
    return ui->measure.width(ui->measure.fonts, typing->font, typing->text + from, to - from);
}

static FieldLine line_at(const Ui *ui, const Typing *typing, int first) {
    const char *text = typing->text;
    const int end = first + (int)strcspn(text + first, typing->lines > 1 ? "\n" : "");
    if (typing->lines == 1 || width_of(ui, typing, first, end) <= typing->width) {
        return (FieldLine){first, end, text[end] != '\0' ? end + 1 : -1};
    }
    int fitting = first;
    for (int at = first; at < end; at++) {
        if (text[at] == ' ' && width_of(ui, typing, first, at) > typing->width) {
            break;
        }
        fitting = text[at] == ' ' ? at : fitting;
    }
    if (fitting > first) {
        return (FieldLine){first, fitting, fitting + 1};
    }
    do {
        fitting = next_letter(text, fitting, 1);
    } while (fitting < end &&
             width_of(ui, typing, first, next_letter(text, fitting, 1)) <= typing->width);
    return (FieldLine){first, fitting, fitting};
}

Vec2 field_spot_of(const Ui *ui, const Typing *typing, int place) {
    FieldLine line = line_at(ui, typing, 0);
    int row = 0;
    for (; line.next >= 0 && place >= line.next; row++) {
        line = line_at(ui, typing, line.next);
    }
    return vec(width_of(ui, typing, line.first, place), (float)row);
}

int field_place_at(const Ui *ui, const Typing *typing, Vec2 spot) {
    FieldLine line = line_at(ui, typing, 0);
    int row = 0;
    for (; line.next >= 0 && (float)(row + 1) <= spot.y; row++) {
        line = line_at(ui, typing, line.next);
    }
    if (spot.y < 0 || spot.y >= (float)(row + 1)) {
        return spot.y < 0 ? 0 : line.end;
    }
    int place = line.first;
    for (float left = 0; place < line.end;) {
        const int next = next_letter(typing->text, place, 1);
        const float right = width_of(ui, typing, line.first, next);
        if (spot.x < (left + right) / 2) {
            break;
        }
        place = next;
        left = right;
    }
    return place;
}

static void fill_in(const Ui *ui, Typing *typing, Box room, TextField field) {
    typing->font = (Font){ui_font_size(ui, SIZE_SENTENCE), false};
    typing->width = box_width(room) - px(ui, 2 * CARET);
    typing->lines = max_int(field.lines, 1);
    typing->most_letters = field.most_letters;
}

// Keeps the caret in view, and moves no further than that takes.
static void follow_caret(const Ui *ui, Typing *typing) {
    const Vec2 caret = field_spot_of(ui, typing, typing->caret);
    const Vec2 end = field_spot_of(ui, typing, (int)strlen(typing->text));
    const Vec2 seen = vec(typing->width, (float)(typing->lines - 1));
    const float x = min_float(typing->scroll.x, max_float(0, end.x - seen.x));
    const float y = min_float(typing->scroll.y, max_float(0, end.y - seen.y));
    typing->scroll = vec(typing->lines > 1 ? 0 : clamp_float(x, caret.x - seen.x, caret.x),
                         clamp_float(y, caret.y - seen.y, caret.y));
}

// A mouse may go on above and below the lines, but a press on the rim means the nearest line.
static int place_under(const Ui *ui, const Typing *typing, Box room, Vec2 at, bool is_press) {
    const float row = (at.y - room.y0) / px(ui, LINE_HEIGHT);
    const bool stays = is_press || typing->lines == 1;
    const float seen_row = stays ? clamp_float(row, 0, (float)typing->lines - 0.5f) : row;
    return field_place_at(ui, typing, vec_add(vec(at.x - room.x0, seen_row), typing->scroll));
}

// A finger opens a field only with a tap, as it may have come to scroll.
static void handle(Ui *ui, UiId id, Box box, Box room, Touch touch, TextField field) {
    Typing *typing = &ui->state->typing;
    const bool was_on = same_id(typing->field, id);
    const bool acts_at_once = touch.held && (was_on || ui->state->pointers.has_mouse);
    const bool begins = acts_at_once ? touch.began : touch.tapped;
    if (!was_on && (begins || field.opens)) {
        *typing = (Typing){.field = id, .last_field = id};
        ui->state->typing_steps.count = ui->state->typing_steps.now = 0;
        fill_in(ui, typing, room, field);
        copy_whole_characters(typing->text, MOST_FIELD_BYTES, field.text);
        typing->anchor = typing->caret = (int)strlen(typing->text);
        ui_focus(ui, id);
        if (field.is_suggestion || (!touch.held && typing->lines == 1)) {
            typing_choose_all(typing);
            return;
        }
    }
    if (!touch.held || !same_id(typing->field, id)) {
        return;
    }
    const int pressed = place_under(ui, typing, room, vec_add(box_centre(box), touch.grip), true);
    if (begins) {
        typing->caret = pressed;
        typing->anchor = typing->press_extends ? typing->anchor : pressed;
        ui_focus(ui, id);
    }
    if (begins && touch.taps > 1) {
        (touch.taps == 2 ? typing_choose_word : typing_choose_all)(typing);
    } else if (touch.moved) {
        typing->anchor = typing->is_dragged || typing->press_extends ? typing->anchor : pressed;
        typing->caret = place_under(ui, typing, room, touch.at, false);
    }
    typing->is_dragged = touch.moved;
}

static void draw_lines(Ui *ui, const Typing *typing, Box room, Colour colour) {
    const float height = px(ui, LINE_HEIGHT);
    const int from = min_int(typing->anchor, typing->caret);
    const int to = max_int(typing->anchor, typing->caret);
    Vec2 at = vec(room.x0 - typing->scroll.x, room.y0 - typing->scroll.y * height);
    for (int first = 0; first >= 0 && at.y < room.y1;) {
        const FieldLine line = line_at(ui, typing, first);
        if (from < to && from <= line.end && to > first) {
            draw_box(ui->draw,
                     (Box){at.x + width_of(ui, typing, first, max_int(from, first)), at.y,
                           at.x + width_of(ui, typing, first, min_int(to, line.end)),
                           at.y + height},
                     0, colour_faded(ACTION, 0.25f));
        }
        draw_text(ui->draw, vec(at.x, at.y + px(ui, BASELINE)),
                  width_of(ui, typing, first, line.end), typing->text + first, line.end - first,
                  typing->font, colour);
        first = line.next;
        at.y += height;
    }
}

static void draw_still_text(Ui *ui, Box room, TextField field, const char *text, Colour colour) {
    Typing still = {0};
    fill_in(ui, &still, room, field);
    copy_whole_characters(still.text, MOST_FIELD_BYTES, text);
    draw_lines(ui, &still, room, colour);
}

static void draw_open_text(Ui *ui, const Typing *typing, Box room) {
    draw_lines(ui, typing, room, INK);
    const Vec2 caret = vec_sub(field_spot_of(ui, typing, typing->caret), typing->scroll);
    const float height = px(ui, LINE_HEIGHT);
    if (typing->anchor == typing->caret) {
        draw_box(ui->draw,
                 box_at(room.x0 + caret.x, room.y0 + caret.y * height, px(ui, CARET), height), 0,
                 ACTION);
    }
}

// Near the limit it says how many letters there are, and in red once something did not fit.
static void draw_count(Ui *ui, const Typing *typing, Box box) {
    int letters = 0;
    for (int at = 0; typing->text[at] != '\0'; at = next_letter(typing->text, at, 1)) {
        letters++;
    }
    if (typing->was_refused || letters >= typing->most_letters * 4 / 5) {
        char count[32];
        snprintf(count, sizeof count, "%d/%d", letters, typing->most_letters);
        const TextStyle style = {SIZE_LABEL, typing->was_refused ? WHITE : INK, true, ALIGN_CENTRE};
        pill(ui, vec(box.x1, box.y1), box_inset(box, px(ui, 4), -px(ui, PADDING)), count, style,
             typing->was_refused ? BAD : TRACK);
    }
}

float text_field_height(const Ui *ui, int lines) {
    return ui_target(ui) + (float)(lines - 1) * px(ui, LINE_HEIGHT);
}

const char *text_field(Ui *ui, UiId id, Box box, TextField field) {
    Typing *typing = &ui->state->typing;
    const float height = (float)max_int(field.lines, 1) * px(ui, LINE_HEIGHT);
    Box room = whole_pixels(box_inset(box, px(ui, PADDING), (box_height(box) - height) / 2));
    const Box corner = box_cut_right(&room, px(ui, PENCIL), px(ui, 4));
    const Touch touch = ui_area(ui, id, box, AREA_FOCUS);
    handle(ui, id, box, room, touch, field);
    const bool is_on = same_id(typing->field, id);
    const bool has_changed = typing->has_changed && same_id(typing->last_field, id);
    const char *text = is_on || has_changed ? typing->text : field.text;
    MEAN(ui, id, MEANS_FIELD, .name = field.prompt, .value = text, .is_on = is_on);
    draw_outlined(ui, box, px(ui, 10), is_on ? WHITE : PAPER,
                  is_on || touch.hovered ? ACTION : LINE);
    const Vec2 pencil = vec(box_centre(corner).x, corner.y0 + px(ui, LINE_HEIGHT) / 2);
    draw_icon(ui->draw, "icons/pencil",
              whole_pixels(box_around(pencil, px(ui, PENCIL), px(ui, PENCIL))),
              is_on ? ACTION : SOFT_INK);
    const Box old_clip = draw_clip(ui->draw, room);
    if (text[0] == '\0' && field.prompt != NULL) {
        draw_still_text(ui, room, field, field.prompt, SOFT_INK);
    }
    if (is_on) {
        typing->was_shown = true;
        fill_in(ui, typing, room, field);
        follow_caret(ui, typing);
        draw_open_text(ui, typing, room);
    } else {
        draw_still_text(ui, room, field, text, INK);
    }
    draw_unclip(ui->draw, old_clip);
    if (is_on) {
        draw_count(ui, typing, box);
    }
    return has_changed ? typing->text : NULL;
}
