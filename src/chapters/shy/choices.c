// Buttons for the shy monster's body and diet, the weather and the food, above its ladder.
// Shown: on four narrow buttons that change the shy monster and its world (one short word each).
#include "sim/wild/needs.h"
#include "sim/wild/wilderness.h"
#include "views/instruments.h"
#include "views/instruments/ladder.h"

enum { MOST_OPTIONS = 4 };

static const struct {
    WildChange change;
    const char *label;
    int count;
    const char *options[MOST_OPTIONS];
} CHOICES[] = {
    {CHANGE_BODY,
     TRANSLATABLE("Body"),
     BODY_COUNT,
     {TRANSLATABLE("climber"), TRANSLATABLE("digger"), TRANSLATABLE("swimmer")}},
    {CHANGE_DIET,
     TRANSLATABLE("Eats"),
     DIET_COUNT,
     {TRANSLATABLE("anything"), TRANSLATABLE("plants"), TRANSLATABLE("animals")}},
    {CHANGE_WEATHER,
     TRANSLATABLE("Weather"),
     WEATHER_COUNT,
     {TRANSLATABLE("fine"), TRANSLATABLE("rain"), TRANSLATABLE("snow"), TRANSLATABLE("storm")}},
    {CHANGE_LARDER,
     TRANSLATABLE("Food"),
     LARDER_COUNT,
     {TRANSLATABLE("all kinds"), TRANSLATABLE("berries"), TRANSLATABLE("bugs"),
      TRANSLATABLE("fish")}},
};

static void show_boxes(const View *view, Box grid) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const Nature *nature = nature_of(world, lab_monster(view->lab));
    const int chosen[COUNT_OF(CHOICES)] = {(int)nature->body, (int)nature->diet,
                                           (int)world->wild.weather, (int)world->wild.larder};
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        Box box = box_grid_part(grid, 2, 2, px(ui, 5), i);
        const Touch touch = ui_area(ui, ID_AT("choice", i), box, AREA_FOCUS);
        if (touch.tapped) {
            lab_act(view->lab,
                    wild_command(CHOICES[i].change, (chosen[i] + 1) % CHOICES[i].count, vec(0, 0)));
        }
        draw_outlined(ui, box, px(ui, 12), touch.hovered ? WHITE : ACTION_TINT, ACTION);
        box = box_inset(box, px(ui, 3), px(ui, 3));
        const Box dots = box_cut_bottom(&box, px(ui, 9), 0);
        for (int dot = 0; dot < CHOICES[i].count; dot++) {
            const float x =
                box_centre(dots).x + px(ui, 6) * (float)(2 * dot + 1 - CHOICES[i].count);
            draw_disc(ui->draw, vec(x, dots.y0 + px(ui, 3)), px(ui, dot == chosen[i] ? 4 : 2),
                      ACTION);
        }
        text_squeezed(ui, box_grid_part(box, 1, 2, 0, 0), say(view->words, CHOICES[i].label),
                      (TextStyle){SIZE_LABEL, SOFT_INK, false, ALIGN_CENTRE});
        text_squeezed(ui, box_grid_part(box, 1, 2, 0, 1),
                      say(view->words, CHOICES[i].options[chosen[i]]),
                      strong(SIZE_LABEL, ALIGN_CENTRE));
    }
}

static void choices_show(const View *view, Box box) {
    ladder_show_with(view, box, show_boxes,
                     view->ui->is_compact ? px(view->ui, 150) : px(view->ui, 123));
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument WILD_CHOICES = {"wild_choices", TRANSLATABLE("Change it"), choices_show,
                                 .height = LADDER_HEIGHT, .grows = true};
