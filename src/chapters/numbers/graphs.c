// Graphs of health against level: stacks of equal pieces, and adding against multiplying. Dragging
// across one chooses the level. Nothing is plotted beyond it, so that a child can guess.
// Shown: in the graphs of health against level, and in the sums beside them.
#include "chapters/numbers/rules/growth.h"
#include "sim/levels.h"
#include "ui/recolour.h"
#include "views/instruments.h"
#include "views/instruments/readout.h"
#include "views/invite.h"
#include "views/view.h"

#include <stdlib.h>

typedef struct {
    Box plot;
    float top;  // the health at the plot's upper edge
    float step; // from one level to the next, in pixels
    int level;  // the chosen one
    int shown;  // the last one that is plotted
    Box pen;    // room for monsters, beside the graph
} Chart;

typedef struct {
    const char *title;
    const char *health;
    float size; // at 1 it fills its place
    Colour colour;
} Exhibit;

static int chosen_level(const View *view) {
    return (int)setting(lab_world(view->lab), SETTING_LEVEL);
}

enum { MOST_GRID_LINES = 8 };

static const TextStyle AXIS = {SIZE_LABEL, SOFT_INK, false, ALIGN_RIGHT};

static Vec2 chart_point(const Chart *chart, int level, double health) {
    return vec(chart->plot.x0 + ((float)level - 0.5f) * chart->step,
               mix_float(chart->plot.y1, chart->plot.y0, (float)health / chart->top));
}

// 1, 2, 5, 10, 20, 50 and so on.
static int grid_step(int most_health) {
    int step = 1;
    for (int i = 0; most_health / step >= MOST_GRID_LINES; i++) {
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    return step;
}

static void choose_level(const View *view, Box area, const Chart *chart) {
    const Touch touch = ui_area(view->ui, ID("chart"), area, AREA_DRAG | AREA_FOCUS | AREA_ARROWS);
    const int level = touch.held ? 1 + floor_int((touch.at.x - chart->plot.x0) / chart->step)
                                 : chosen_level(view) + (int)(touch.nudge.x - touch.nudge.y);
    lab_set(view->lab, setting_term(SETTING_LEVEL), clamp_int(level, 1, MOST_LEVEL));
    MEAN(view->ui, ID("chart"), MEANS_SLIDER, .name = say(view->words, "Level"),
         .value = say_whole(view, chosen_level(view)),
         .share = (float)chosen_level(view) / MOST_LEVEL);
}

static void draw_health_axis(const View *view, const Chart *chart, int step) {
    Ui *ui = view->ui;
    const Box plot = chart->plot;
    for (int i = 0; (float)i <= chart->top / (float)step; i++) {
        const float y = floorf(chart_point(chart, 1, (double)i * step).y);
        draw_box(ui->draw, (Box){plot.x0, y, plot.x1, y + px(ui, 2)}, 0, i > 0 ? TRACK : SOFT_INK);
        text_at(ui, vec(plot.x0 - px(ui, 6), y), say_whole(view, (double)i * step), AXIS);
    }
    text_at(ui, vec(plot.x0 - px(ui, 36), plot.y0 - px(ui, 26)), say(view->words, "Health"),
            strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
}

// The chosen level is a knob, which shows that the axis can be dragged.
static void draw_level_axis(const View *view, const Chart *chart) {
    Ui *ui = view->ui;
    const float y = chart->plot.y1 + px(ui, 24);
    TextStyle style = AXIS;
    style.align = ALIGN_CENTRE;
    for (int level = 1; level <= MOST_LEVEL; level++) {
        const Vec2 at = vec(chart_point(chart, level, 0).x, y);
        if ((level == 1 || level % 5 == 0) && abs(level - chart->level) > 1) {
            text_at(ui, at, say_whole(view, level), style);
        } else {
            draw_disc(ui->draw, at, px(ui, 2), SOFT_INK);
        }
    }
    const Vec2 knob = vec(chart_point(chart, chart->level, 0).x, y);
    draw_disc(ui->draw, knob, px(ui, 18), ACTION);
    text_at(ui, knob, say_whole(view, chart->level),
            (TextStyle){SIZE_SMALL_SENTENCE, WHITE, true, ALIGN_CENTRE});
    text_at(ui, vec(box_centre(chart->plot).x, y + px(ui, 30)), say(view->words, "Level"),
            strong(SIZE_SMALL_SENTENCE, ALIGN_CENTRE));
}

// Takes the input, and draws card, pen and axes, with room for `most_health`.
static Chart chart_begin(const View *view, Box box, int most_health) {
    Ui *ui = view->ui;
    const int step = grid_step(most_health);
    Chart chart = {.top = (floorf((float)most_health / (float)step) + 1) * (float)step};
    chart.pen = box_cut_left(&box, floorf(box_width(box) * 0.26f), px(ui, 10));
    chart.plot =
        (Box){box.x0 + px(ui, 56), box.y0 + px(ui, 52), box.x1 - px(ui, 18), box.y1 - px(ui, 74)};
    chart.step = box_width(chart.plot) / MOST_LEVEL;
    choose_level(view, box, &chart);
    chart.level = chosen_level(view);
    chart.shown = growth_last_shown(lab_world(view->lab));

    card(ui, box);
    const float x = chart_point(&chart, chart.level, 0).x;
    draw_box(
        ui->draw,
        (Box){x - chart.step / 2, chart.plot.y0, x + chart.step / 2, chart.plot.y1 + px(ui, 24)},
        px(ui, 6), ACTION_TINT);
    draw_health_axis(view, &chart, step);
    draw_level_axis(view, &chart);
    return chart;
}

// A hand on the chosen level, `height` above the axis. Call it last, as it lies on top.
static void chart_invite(const View *view, const Chart *chart, float height) {
    const float y = chart->plot.y1 - px(view->ui, height);
    invite(view, chart->plot, vec(chart_point(chart, chart->level, 0).x, y),
           say(view->words, "Drag me!"));
}

static const char *say_health(const View *view, const Chart *chart, int health) {
    return chart->shown < chart->level ? "?" : say_whole(view, health);
}

static void draw_reading(Ui *ui, Vec2 top, Box within, const char *text) {
    pill(ui, vec(top.x, top.y - px(ui, 22)), within, text,
         (TextStyle){SIZE_SENTENCE, WHITE, true, ALIGN_CENTRE}, INK);
}

// A monster with a title above it and its health below.
static void chart_exhibit(const View *view, UiId id, Box place, Exhibit exhibit) {
    Ui *ui = view->ui;
    draw_dark_ground(ui, place, px(ui, SIZE_CORNER), FLOOR);
    const Vec2 middle = box_centre(place);
    const float room = min_float(box_width(place) - px(ui, 12), box_height(place) - px(ui, 96));
    const float cell = floorf(ui_glide(ui, id, exhibit.size, 0.2f) * room / 1.4f);
    const float offset = min_float(room / 2 + px(ui, 44), box_height(place) / 2 - px(ui, 28));
    draw_disc(ui->draw, middle, room / 2, colour_mix(FLOOR, WALL_TOP, 0.3f));
    readout_monster(view, middle, cell, MOOD_CALM);
    pill(ui, vec(middle.x, middle.y - offset), place, exhibit.title,
         strong(SIZE_SENTENCE, ALIGN_CENTRE), exhibit.colour);

    readout_health(ui, vec(middle.x, middle.y + offset), px(ui, 34), exhibit.health,
                   SIZE_HEADING + 4);
}

#define PIECE OPAQUE(0xffb347)

static void draw_stack(const View *view, const Chart *chart, int level) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const float half = chart->step / 2 - px(ui, 2);
    const float paleness = level == chart->level ? 0 : 0.55f;
    float below = chart->plot.y1;
    for (int piece = 1; piece <= level; piece++) {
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
    for (int level = 1; level <= chart.shown; level++) {
        draw_stack(view, &chart, level);
    }
    draw_hero_line(view, &chart, hero_health);
    const int health = growth_added(world, chart.level);
    const char *reading = say_health(view, &chart, health);
    draw_reading(ui, chart_point(&chart, chart.level, chart.shown < chart.level ? 0 : health), box,
                 reading);
    chart_invite(view, &chart, 290);
    const char *title = say_with(view->words, "level {level}", WITH(NUMBER("level", chart.level)));
    const float size = sqrtf((float)health / (float)max_int(1, most));
    chart_exhibit(view, ID("grown"), chart.pen, (Exhibit){title, reading, size, WHITE});
}

const Instrument LEVEL_BARS = {"level_bars", TRANSLATABLE("Graph"), .show = level_bars_show};

typedef struct {
    const char *name, *sum, *exact_sum;
    GrowthFormula *formula;
    Colour colour, tint;
    float roundness; // of its marks: 0 is a square and 1 a disc
} Curve;

enum { TIMES, PLUS, CURVE_COUNT };

static const Curve CURVES[CURVE_COUNT] = {
    [TIMES] = {TRANSLATABLE("Times"), TRANSLATABLE("{before} × {factor} ≈ {health}"),
               TRANSLATABLE("{before} × {factor} = {health}"), level_multiplied, OPAQUE(0xc8500f),
               OPAQUE(0xffe6d2), 1},
    [PLUS] = {TRANSLATABLE("Plus"), TRANSLATABLE("{before} + {piece} ≈ {health}"),
              TRANSLATABLE("{before} + {piece} = {health}"), level_added, ACTION, ACTION_TINT, 0},
};

static int health_on(const View *view, const Curve *curve, int level) {
    return level_round(growth_exact(lab_world(view->lab), curve->formula, level));
}

static void draw_mark(Ui *ui, const Curve *curve, Vec2 at, float side) {
    draw_box(ui->draw, box_around(at, side, side), curve->roundness * side / 2, curve->colour);
}

static void draw_curve(const View *view, const Chart *chart, const Curve *curve) {
    Ui *ui = view->ui;
    Vec2 points[MOST_LEVEL];
    for (int level = 1; level <= chart->shown; level++) {
        points[level - 1] = chart_point(chart, level, health_on(view, curve, level));
        draw_mark(ui, curve, points[level - 1], px(ui, level == chart->level ? 18 : 10));
    }
    draw_polyline(ui->draw, points, chart->shown,
                  (Stroke){.colour = curve->colour, .width = px(ui, 3)});
}

static void draw_key(const View *view, const Chart *chart, int index) {
    Ui *ui = view->ui;
    const Curve *curve = &CURVES[index];
    const Vec2 at = {mix_float(chart->plot.x0, chart->plot.x1, 0.36f + 0.33f * (float)index),
                     chart->plot.y0 - px(ui, 26)};
    draw_mark(ui, curve, at, px(ui, 16));
    const Box room = {at.x + px(ui, 16), at.y - px(ui, 14),
                      at.x + 0.33f * box_width(chart->plot) - px(ui, 8), at.y + px(ui, 14)};
    text_squeezed(
        ui, (Box){room.x0, room.y0, index == 0 ? room.x1 : chart->plot.x1 + px(ui, 12), room.y1},
        say(view->words, curve->name), (TextStyle){SIZE_SENTENCE, curve->colour, true, ALIGN_LEFT});
}

static void growth_curves_show(const View *view, Box box) {
    const int most = health_on(view, &CURVES[TIMES], MOST_LEVEL);
    const Chart chart = chart_begin(view, box, most);
    for (int i = 0; i < CURVE_COUNT; i++) {
        const Curve *curve = &CURVES[i];
        draw_curve(view, &chart, curve);
        draw_key(view, &chart, i);
        const int health = health_on(view, curve, chart.level);
        // Its volume follows its health, which keeps level 1 big enough to see.
        const float size = cbrtf((float)health / (float)max_int(1, most));
        chart_exhibit(view, ID_AT("grown", i),
                      box_grid_part(chart.pen, 1, CURVE_COUNT, px(view->ui, 10), i),
                      (Exhibit){say(view->words, curve->name), say_health(view, &chart, health),
                                size, curve->tint});
    }
    if (chart.shown < chart.level) {
        draw_reading(view->ui, chart_point(&chart, chart.level, 0), box, "?");
    }
    chart_invite(view, &chart, 170);
}

static const char *say_step(const View *view, const Curve *curve) {
    const World *world = lab_world(view->lab);
    const int level = growth_last_shown(world);
    const double share = level_share(&world->settings, FIELD_HEALTH);
    if (level == 1) {
        return say_whole(view, health_on(view, curve, level));
    }
    const double off = growth_exact(world, curve->formula, level) - health_on(view, curve, level);
    return say_with(view->words, fabs(off) < 1e-4 ? curve->exact_sum : curve->sum,
                    WITH(NUMBER("before", growth_exact(world, curve->formula, level - 1)),
                         NUMBER("factor", 1 + share),
                         NUMBER("piece", share * growth_exact(world, level_added, 1)),
                         NUMBER("health", health_on(view, curve, level))));
}

// One long bar above two copies of the short one, so that "double" can be seen.
static void draw_comparison(const View *view, Box box, float times, float plus) {
    Ui *ui = view->ui;
    const float scale = box_width(box) / max_float(max_float(times, 2 * plus), 1);
    const float corner = px(ui, 6);
    const TextStyle white = {SIZE_LABEL, WHITE, true, ALIGN_CENTRE};
    Box upper = box_grid_part(box, 1, CURVE_COUNT, px(ui, 4), TIMES);
    Box lower = box_grid_part(box, 1, CURVE_COUNT, px(ui, 4), PLUS);
    upper = box_cut_left(&upper, times * scale, 0);
    lower = box_cut_left(&lower, plus * scale, 0);
    const Box copy = box_moved(lower, vec(plus * scale, 0));
    draw_box(ui->draw, upper, corner, CURVES[TIMES].colour);
    draw_box(ui->draw, lower, corner, CURVES[PLUS].colour);
    draw_outlined(ui, copy, corner, CURVES[PLUS].tint, CURVES[PLUS].colour);
    text_at(ui, box_centre(upper), say_whole(view, (int)times), white);
    if (box_width(lower) > px(ui, 34)) {
        text_at(ui, box_centre(lower), say_whole(view, (int)plus), white);
        text_at(ui, box_centre(copy), say_whole(view, (int)plus), strong(SIZE_LABEL, ALIGN_CENTRE));
    }
}

static void growth_sums_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const int level = growth_last_shown(lab_world(view->lab));
    const float times = (float)health_on(view, &CURVES[TIMES], level);
    const float plus = (float)health_on(view, &CURVES[PLUS], level);
    const float gap = px(ui, 6);
    const float row = floorf((box_height(box) - 3 * gap) / 4.6f);
    for (int i = 0; i < CURVE_COUNT; i++) {
        readout_row(ui, box_cut_top(&box, row, gap), say(view->words, CURVES[i].name),
                    say_step(view, &CURVES[i]), CURVES[i].tint);
    }
    const float ratio = times / max_float(1, plus);
    const char *verdict = ratio == 1 ? TRANSLATABLE("Both have the same health.")
                                     : TRANSLATABLE("At level {level}: **{ratio} times** as much.");
    text_in_box(
        ui, box_cut_bottom(&box, row, gap),
        say_with(view->words, verdict, WITH(NUMBER("level", level), NUMBER("ratio", ratio))),
        centred(SIZE_SENTENCE));
    draw_comparison(view, box, times, plus);
}

const Instrument GROWTH_CURVES = {"growth_curves", TRANSLATABLE("Graph"),
                                  .show = growth_curves_show, .toy = "growth"};
const Instrument GROWTH_SUMS = {"growth_sums", TRANSLATABLE("Sum"), .show = growth_sums_show,
                                .toy = "growth"};
