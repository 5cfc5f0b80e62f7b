#include "ui/ui_state.h"
#include "ui/widgets.h"

#include <string.h>

enum { WIDEST = 760, ICON = 26, PADDING = 12 };

static const double SECONDS_SHOWN = 7;

static const struct {
    const char *icon;
    Colour tint, ink;
} LOOKS[] = {
    [NOTICE_DONE] = {"icons/check", GOOD_TINT, GOOD},
    [NOTICE_ADVICE] = {"icons/bulb", NOTE_TINT, INK},
    [NOTICE_PROBLEM] = {"icons/warning", BAD_TINT, BAD},
};

static int find(const UiState *state, const char *topic) {
    for (int i = 0; i < state->notice_count; i++) {
        if (strcmp(state->notices[i].topic, topic) == 0) {
            return i;
        }
    }
    return -1;
}

void notice_withdraw(Ui *ui, const char *topic) {
    UiState *state = ui->state;
    const int index = find(state, topic);
    if (index >= 0) {
        Notice *notice = &state->notices[index];
        memmove(notice, notice + 1, (size_t)(--state->notice_count - index) * sizeof *notice);
        ui->is_moving = true;
    }
}

void notice_post(Ui *ui, const char *topic, NoticeKind kind, const char *text) {
    UiState *state = ui->state;
    notice_withdraw(ui, topic);
    if (state->notice_count == MOST_NOTICES) {
        notice_withdraw(ui, state->notices[0].topic);
    }
    Notice *notice = &state->notices[state->notice_count++];
    *notice = (Notice){.topic = topic, .kind = kind, .since = ui->seconds};
    copy_whole_characters(notice->text, sizeof notice->text, text);
    ui->is_moving = true;
}

const char *notice_about(const Ui *ui, const char *topic) {
    const int index = find(ui->state, topic);
    return index >= 0 ? ui->state->notices[index].text : NULL;
}

// Takes its place from the foot of `room`. Returns true when it is tapped.
static bool show_notice(Ui *ui, Box *room, const Notice *notice) {
    const TextStyle style = {.size = SIZE_SMALL_SENTENCE, .colour = INK};
    const Colour ink = LOOKS[notice->kind].ink;
    const float padding = px(ui, PADDING);
    const float icon = px(ui, ICON);
    const float around = 2 * icon + 4 * padding;
    const float width = min_float(text_width(ui, notice->text, style),
                                  min_float(px(ui, WIDEST), box_width(*room) - around));
    const float height = text_height(ui, notice->text, width, style) + 2 * padding;
    const Box box =
        box_around(box_centre(box_cut_bottom(room, height, padding / 2)), width + around, height);
    draw_outlined(ui, box, px(ui, SIZE_CORNER), LOOKS[notice->kind].tint, ink);
    Box inside = box_inset(box, padding, padding);
    const Vec2 sign = box_centre(box_cut_left(&inside, icon, padding));
    const Vec2 cross = box_centre(box_cut_right(&inside, icon, padding - 1));
    draw_icon(ui->draw, LOOKS[notice->kind].icon, box_around(sign, icon, icon), ink);
    draw_icon(ui->draw, "icons/cross", box_around(cross, 0.7f * icon, 0.7f * icon), SOFT_INK);
    text_flow(ui, &inside, notice->text, style);
    return ui_area(ui, ID_AT(notice->topic, -1), box, AREA_FOCUS).tapped;
}

void notices_show(Ui *ui) {
    Box room = box_inset(ui->screen, px(ui, SIZE_MARGIN), px(ui, SIZE_GAP));
    for (int i = ui->state->notice_count - 1; i >= 0; i--) {
        const Notice *notice = &ui->state->notices[i];
        const bool is_old =
            notice->kind != NOTICE_PROBLEM && ui->seconds > notice->since + SECONDS_SHOWN;
        if (is_old || show_notice(ui, &room, notice)) {
            notice_withdraw(ui, notice->topic);
        }
    }
}
