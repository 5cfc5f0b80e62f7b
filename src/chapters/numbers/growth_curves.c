// Adding against multiplying: two curves, and the step that each takes to the chosen level.
// Shown: in the graph that compares adding with multiplying, and in the sums beside it.
#include "chapters/numbers/rules/growth.h"
#include "sim/levels.h"
#include "views/instruments.h"
#include "views/instruments/chart.h"
#include "views/instruments/readout.h"

typedef struct {
    const char *name, *sum;
    GrowthFormula *formula;
    Colour colour, tint;
    float roundness; // of its marks: 0 is a square and 1 a disc
} Curve;

enum { TIMES, PLUS, CURVE_COUNT };

static const Curve CURVES[CURVE_COUNT] = {
    [TIMES] = {TRANSLATABLE("Times"), TRANSLATABLE("{before} × {factor} ≈ {health}"),
               level_multiplied, OPAQUE(0xc8500f), OPAQUE(0xffe6d2), 1},
    [PLUS] = {TRANSLATABLE("Plus"), TRANSLATABLE("{before} + {piece} ≈ {health}"), level_added,
              ACTION, ACTION_TINT, 0},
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
    for (int level = 1; level <= chart->level; level++) {
        points[level - 1] = chart_point(chart, level, health_on(view, curve, level));
        draw_mark(ui, curve, points[level - 1], px(ui, level == chart->level ? 18 : 10));
    }
    draw_polyline(ui->draw, points, chart->level,
                  (Stroke){.colour = curve->colour, .width = px(ui, 3)});
}

static void draw_key(const View *view, const Chart *chart, int index) {
    Ui *ui = view->ui;
    const Curve *curve = &CURVES[index];
    const Vec2 at = {mix_float(chart->plot.x0, chart->plot.x1, 0.36f + 0.33f * (float)index),
                     chart->plot.y0 - px(ui, 26)};
    draw_mark(ui, curve, at, px(ui, 16));
    text_at(ui, vec(at.x + px(ui, 16), at.y), say(view->words, curve->name),
            (TextStyle){SIZE_SENTENCE, curve->colour, true, ALIGN_LEFT});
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
                      (Exhibit){say(view->words, curve->name), health, size, curve->tint});
    }
    chart_invite(view, &chart, 170);
}

static const char *say_step(const View *view, const Curve *curve) {
    const World *world = lab_world(view->lab);
    const int level = chosen_level(view);
    const double share = level_share(&world->settings, FIELD_HEALTH);
    if (level == 1) {
        return say_whole(view, health_on(view, curve, level));
    }
    return say_with(view->words, curve->sum,
                    WITH(NUMBER("before", growth_exact(world, curve->formula, level - 1)),
                         NUMBER("factor", 1 + share),
                         NUMBER("piece", share * growth_exact(world, level_added, 1)),
                         NUMBER("health", health_on(view, curve, level))));
}

// One long bar above two copies of the short one, so that "double" can be seen.
static void draw_comparison(const View *view, Box box) {
    Ui *ui = view->ui;
    const float times = (float)health_on(view, &CURVES[TIMES], chosen_level(view));
    const float plus = (float)health_on(view, &CURVES[PLUS], chosen_level(view));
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
    const Growth *toy = view_toy(view);
    const float gap = px(ui, 6);
    const float row = floorf((box_height(box) - 3 * gap) / 4.6f);
    for (int i = 0; i < CURVE_COUNT; i++) {
        readout_row(ui, box_cut_top(&box, row, gap), say(view->words, CURVES[i].name),
                    say_step(view, &CURVES[i]), CURVES[i].tint);
    }
    const float ratio = toy->ratio;
    const char *verdict = ratio == 1 ? TRANSLATABLE("Both have the same health.")
                                     : TRANSLATABLE("That is **{ratio} times** as much.");
    text_in_box(ui, box_cut_bottom(&box, row, gap),
                say_with(view->words, verdict, WITH(NUMBER("ratio", ratio))),
                centred(SIZE_SENTENCE));
    draw_comparison(view, box);
}

const Instrument GROWTH_CURVES = {"growth_curves", TRANSLATABLE("Graph"),
                                  .show = growth_curves_show, .toy = "growth"};
const Instrument GROWTH_SUMS = {"growth_sums", TRANSLATABLE("Sum"), .show = growth_sums_show,
                                .toy = "growth"};
