// What lies on top of a frame: the focus ring and the hint.
#include "ui/ui_state.h"
#include "ui/widgets.h"

enum { RING_EDGE = 2, RING_CORE = 3, HINT_WIDTH = 320 };

// White between two dark edges: the edges stand out on paper, and the white on the dark stage.
static void draw_focus_ring(Ui *ui, const Area *area) {
    const float edge = px(ui, RING_EDGE);
    const float core = px(ui, RING_CORE);
    const float reach = core + 2 * edge;
    const float radius = px(ui, SIZE_CORNER) + reach;
    const Box outer = box_shared(box_inset(whole_pixels(area->box), -reach, -reach), ui->screen);
    const Box old_clip = draw_clip(ui->draw, box_inset(area->clip, -reach, -reach));
    draw_frame(ui->draw, outer, radius, reach, INK);
    draw_frame(ui->draw, box_inset(outer, edge, edge), radius - edge, core, WHITE);
    draw_unclip(ui->draw, old_clip);
}

void ui_hint(Ui *ui, Box about, const char *text) {
    copy_whole_characters(ui->state->hint, MOST_HINT_BYTES, text);
    ui->state->hint_about = about;
}

// Above, where no hand or mouse arrow hides it, unless there is no room.
static Box hint_bubble(const Ui *ui, Box about, Vec2 size) {
    const float gap = px(ui, SIZE_GAP + 2);
    const Box room = box_inset(ui->screen, px(ui, 4), px(ui, 4));
    const float above = about.y0 - gap - size.y;
    const float top = above >= room.y0 ? above : about.y1 + gap;
    return kept_within(box_at(box_centre(about).x - size.x / 2, top, size.x, size.y), room);
}

static void draw_hint(Ui *ui, const char *text, Box about) {
    const TextStyle style = {SIZE_LABEL, WHITE, true, ALIGN_CENTRE};
    const Vec2 padding = {px(ui, 12), px(ui, 6)};
    const float width = min_float(text_width(ui, text, style), px(ui, HINT_WIDTH));
    const Vec2 size = vec_along(vec(width, text_height(ui, text, width, style)), padding, 2);
    const Box bubble = hint_bubble(ui, about, size);
    draw_outlined(ui, bubble, px(ui, 10), INK, WHITE);
    text_in_box(ui, box_inset(bubble, padding.x, padding.y), text, style);
}

void overlay_draw(Ui *ui) {
    const UiState *state = ui->state;
    const Area *focused = focused_area(&state->keys, &state->last);
    if (focused != NULL) {
        draw_focus_ring(ui, focused);
    }
    if (state->hint[0] != '\0') {
        draw_hint(ui, state->hint, state->hint_about);
    }
}
