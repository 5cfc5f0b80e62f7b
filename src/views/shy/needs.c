// Shown: above the bars of the shy monster's needs.
#include "sim/wild/creature.h"
#include "views/instruments.h"

static void show_need(const View *view, Box box, Need need) {
    static const struct {
        const char *label, *icon;
        Colour colour;
    } NEEDS[NEED_COUNT] = {
        [NEED_HUNGER] = {TRANSLATABLE("hunger"), "icons/hunger", OPAQUE(0xe8608c)},
        [NEED_THIRST] = {TRANSLATABLE("thirst"), "icons/thirst", OPAQUE(0x2f9fd0)},
        [NEED_SLEEP] = {TRANSLATABLE("tiredness"), "icons/sleep", OPAQUE(0x9468e0)}};
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const Wildling *self = wildling_of(world, lab_monster(view->lab));
    const Box bar = box_cut_bottom(&box, px(ui, 18), px(ui, 2));
    const Box icon = box_cut_left(&box, box_height(box), px(ui, 3));
    draw_icon(ui->draw, NEEDS[need].icon, icon, NEEDS[need].colour);
    const char *label = say(view->words, NEEDS[need].label);
    text_squeezed(ui, box, self->wants[need] ? words_join(view->words, label, "", "!") : label,
                  (TextStyle){SIZE_LABEL + 1, INK, self->wants[need], ALIGN_LEFT});
    progress_bar(ui, box_inset(bar, 0, px(ui, 2)), floorf(self->needs[need]) / FULL_NEED,
                 NEEDS[need].colour, TRACK);
    const float mark =
        mix_float(bar.x0, bar.x1, min_float(1, setting(world, SETTING_NEED_FELT) / FULL_NEED));
    draw_line(ui->draw, vec(mark, bar.y0), vec(mark, bar.y1),
              (Stroke){.colour = INK, .width = px(ui, 2.5f)});
}

static void needs_show(const View *view, Box box) {
    for (Need need = 0; need < NEED_COUNT; need++) {
        show_need(view,
                  box_grid_part(box_inset(box, px(view->ui, 2), 0), NEED_COUNT, 1, px(view->ui, 12),
                                (int)need),
                  need);
    }
}

static float needs_height(const View *view, float width) {
    (void)width;
    return px(view->ui, 44);
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument NEEDS = {"needs", TRANSLATABLE("Needs"), needs_show, .height = needs_height};
