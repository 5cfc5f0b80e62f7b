// Health at every level as stacks of equal pieces, and the sum behind the chosen one.
// Shown: in the graph of health against level, and in the sum beside it.
#include "chapters/numbers/rules/growth.h"
#include "sim/levels.h"
#include "views/instruments.h"
#include "views/instruments/chart.h"
#include "views/instruments/readout.h"

#define PIECE OPAQUE(0xffb347)

static void draw_stack(const View *view, const Chart *chart, int level) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const float half = chart->step / 2 - px(ui, 2);
    const float paleness = level == chart->level ? 0 : 0.55f;
    float below = chart->plot.y1;
    for (int piece = 1; piece <= (level <= chart->level ? level : 1); piece++) {
        const Vec2 top = chart_point(chart, level, growth_exact(world, level_added, piece));
        draw_box(ui->draw, (Box){top.x - half, top.y, top.x + half, below}, px(ui, 3),
                 colour_mix(piece == 1 ? ACTION : PIECE, WHITE, paleness));
        below = top.y - px(ui, 2);
    }
}

static void draw_hero_line(const View *view, const Chart *chart, int health) {
    Ui *ui = view->ui;
    const float y = chart_point(chart, 1, health).y;
    draw_line(ui->draw, vec(chart->plot.x0, y), vec(chart->plot.x1, y),
              (Stroke){.colour = INK, .width = px(ui, 2.5f), .dash = px(ui, 8), .gap = px(ui, 7)});
    text_at(ui, vec(chart->plot.x0 + px(ui, 6), y - px(ui, 16)),
            say_with(view->words, "You have {health}", WITH(NUMBER("health", health))),
            strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
}

static void level_bars_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const int most = growth_added(world, MOST_LEVEL);
    const int hero_health = (int)setting(world, SETTING_HERO_HEALTH);
    const Chart chart = chart_begin(view, box, max_int(most, hero_health));
    for (int level = 1; level <= MOST_LEVEL; level++) {
        draw_stack(view, &chart, level);
    }
    draw_hero_line(view, &chart, hero_health);
    const int health = growth_added(world, chart.level);
    pill(ui, vec_add(chart_point(&chart, chart.level, health), vec(0, -px(ui, 22))), box,
         say_whole(view, health), (TextStyle){SIZE_SENTENCE, WHITE, true, ALIGN_CENTRE}, INK);
    chart_invite(view, &chart, 100);
    const char *title = say_with(view->words, "level {level}", WITH(NUMBER("level", chart.level)));
    const float size = sqrtf((float)health / (float)max_int(1, most));
    chart_exhibit(view, ID("grown"), chart.pen, (Exhibit){title, health, size, WHITE});
}

static void level_sum_show(const View *view, Box box) {
    static const struct {
        const char *label, *sum;
        Colour tint;
    } LINES[] = {
        {TRANSLATABLE("At level 1"), TRANSLATABLE("{base} health"), ACTION_TINT},
        {TRANSLATABLE("One piece"), TRANSLATABLE("{share} % of {base} = {piece}"), NOTE_TINT},
        {TRANSLATABLE("How many pieces?"), TRANSLATABLE("{level} − 1 = {count}"), NOTE_TINT},
        {TRANSLATABLE("All the pieces"), TRANSLATABLE("{count} × {piece} = {pieces}"), NOTE_TINT},
        {TRANSLATABLE("Together"), TRANSLATABLE("{base} + {pieces} = {exact}"), PAPER},
        {TRANSLATABLE("Rounded"), TRANSLATABLE("{health} health"), GOOD_TINT},
    };
    const World *world = lab_world(view->lab);
    const int level = chosen_level(view);
    const double base = growth_exact(world, level_added, 1);
    const double exact = growth_exact(world, level_added, level);
    const double share = level_share(&world->settings, FIELD_HEALTH);
    const Filler *numbers =
        WITH(NUMBER("base", base), NUMBER("share", share * 100), NUMBER("piece", base * share),
             NUMBER("level", level), NUMBER("count", level - 1), NUMBER("pieces", exact - base),
             NUMBER("exact", exact), NUMBER("health", growth_added(world, level)));
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        readout_row(view->ui, box_grid_part(box, 1, COUNT_OF(LINES), px(view->ui, 6), i),
                    say(view->words, LINES[i].label), say_with(view->words, LINES[i].sum, numbers),
                    LINES[i].tint);
    }
}

const Instrument LEVEL_BARS = {"level_bars", TRANSLATABLE("Graph"), .show = level_bars_show};
const Instrument LEVEL_SUM = {"level_sum", TRANSLATABLE("Sum"), .show = level_sum_show};
