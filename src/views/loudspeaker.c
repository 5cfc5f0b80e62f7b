// The button for reading aloud.
// Shown: as a hint beside a loudspeaker.
#include "views/loudspeaker.h"

enum { SIDE = 30, ICON = 22 };

float loudspeaker_width(const Ui *ui) {
    return ui->comfort.may_speak ? px(ui, SIDE) : 0;
}

void loudspeaker_show(const View *view, UiId id, Box box, int start) {
    Ui *ui = view->ui;
    if (!ui->comfort.may_speak || ui->is_picture) {
        return;
    }
    const Vec2 centre = box_centre(box);
    // It reaches over the text that it reads, and not over the button on its other side.
    const Box reach =
        box_around(vec(box.x1 - ui_target(ui) / 2, centre.y), ui_target(ui), ui_target(ui));
    const Touch touch = ui_area(ui, id, reach, AREA_FOCUS | AREA_ONCE | AREA_IN_PLACE);
    const bool is_reading = ui_passage_end(ui, id, start, touch.tapped);
    if (ui->is_heard || touch.hovered || touch.focused) {
        const char *name = say(view->words, is_reading ? TRANSLATABLE("Stop reading")
                                                       : TRANSLATABLE("Read aloud"));
        MEAN(ui, id, .name = name);
        if (touch.hovered || touch.focused) {
            ui_hint(ui, reach, name);
        }
    }
    if (is_reading || touch.hovered) {
        draw_disc(ui->draw, centre, px(ui, SIDE) / 2,
                  is_reading ? ACTION : colour_faded(ACTION, 0.15f));
    }
    draw_icon(ui->draw, is_reading ? "icons/pause" : "icons/loudspeaker",
              box_rounded(box_around(centre, px(ui, ICON), px(ui, ICON))),
              is_reading ? WHITE : ACTION);
}
