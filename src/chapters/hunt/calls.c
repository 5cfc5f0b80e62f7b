// Who called whom: arrows on the floor, and a picture of the newest call.
// Shown: beside the stage, in the panel about calls.
#include "sim/vocabulary.h"
#include "views/instruments.h"
#include "views/instruments/readout.h"
#include "views/stage/layers.h"

static bool is_answering_call(const World *world, const Actor *monster) {
    const int rule = monster->last_switch.rule;
    return rule != NO_RULE &&
           condition_is_about(&brain_of(world, monster)->rules[rule].when.each[0], SENSE_CALLED);
}

// From the edge of one figure to the edge of the other.
static void draw_call(DrawList *draw, Vec2 from, Vec2 to, float clearance, float width) {
    const Vec2 way = vec_unit(vec_sub(to, from));
    const Vec2 ends[] = {vec_along(from, way, clearance), vec_along(to, way, -clearance)};
    if (vec_distance(from, to) > 2 * clearance) {
        draw_arrow(draw, ends, COUNT_OF(ends), (Stroke){.colour = GOLD, .width = width});
    }
}

// NULL if nobody has called in this round.
static const Actor *newest_caller(const World *world) {
    const Actor *newest = NULL;
    for (int i = 0; i < world->monster_count; i++) {
        const Actor *monster = &world->monsters[i];
        if (monster->called_at > (newest ? newest->called_at : TICK_LONG_AGO)) {
            newest = monster;
        }
    }
    return newest;
}

// Round the first monster, until another one calls.
static void draw_call_range(const View *view, const Camera *camera) {
    const World *world = lab_world(view->lab);
    const Actor *newest = newest_caller(world);
    const Actor *caller = newest != NULL ? newest : world->monsters;
    const Vec2 at = to_screen(camera, monster_position(view->lab, caller));
    const float radius = stat(world, caller, FIELD_CALL_RANGE) * camera->cell;
    const Stroke dots = {GOLD, camera_line(camera, 5), .gap = camera_line(camera, 13)};
    draw_arc(view->ui->draw, at, radius, 0, 360, dots);
    draw_caption(view, camera, vec_along(at, vec_from_degrees(35), radius + camera->cell),
                 say(view->words, "call range"), GOLD);
}

static void mark_calls(const View *view, const Camera *camera) {
    const Lab *lab = view->lab;
    const World *world = lab_world(lab);
    draw_call_range(view, camera);
    for (int i = 0; i < world->monster_count; i++) {
        const Actor *monster = &world->monsters[i];
        if (is_answering_call(world, monster)) {
            draw_call(view->ui->draw,
                      to_screen(camera, monster_position(lab, &world->monsters[monster->caller])),
                      to_screen(camera, monster_position(lab, monster)), camera->cell * 0.45f,
                      camera_line(camera, 5));
        }
    }
}

// The caller above, and the others in a row below it, with an arrow to each that woke.
static void draw_pack(const View *view, Box box, const Actor *caller) {
    Ui *ui = view->ui;
    const int others = min_int(lab_world(view->lab)->monster_count, MOST_IN_DETAIL) - 1;
    const float cell = floorf(min_float(box_height(box) / 4, px(ui, 52)));
    const Vec2 top = vec(box_centre(box).x, box.y0 + cell * 0.85f);
    draw_box(ui->draw, box, px(ui, 10), FLOOR);
    for (int i = 0; i < others; i++) {
        const Vec2 at =
            vec(box_centre(box_grid_part(box, others, 1, 0, i)).x, box.y1 - cell * 0.85f);
        const bool is_woken = caller != NULL && i < caller->woke;
        readout_monster(view, at, cell, is_woken ? MOOD_HUNTING : MOOD_CALM);
        if (is_woken) {
            draw_call(ui->draw, top, at, cell * 0.72f, px(ui, 4));
        }
    }
    readout_monster(view, top, cell, caller ? MOOD_HUNTING : MOOD_CALM);
    if (caller != NULL) {
        pill(ui, vec(top.x + cell * 1.1f, top.y - cell * 0.3f), box, "!",
             strong(SIZE_SENTENCE, ALIGN_CENTRE), GOLD);
    }
}

static void calls_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const Actor *caller = newest_caller(lab_world(view->lab));
    const char *text = caller
                           ? say_counted(view->words, "The call woke **{count} spider**.",
                                         "The call woke **{count} spiders**.", caller->woke, NULL)
                           : say(view->words, "No spider has called yet.");
    draw_sentence(ui, box_cut_bottom(&box, px(ui, 48), px(ui, SIZE_GAP)), text,
                  caller ? NOTE_TINT : PAPER);
    draw_pack(view, box, caller);
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument CALLS = {"calls", TRANSLATABLE("Calls"), calls_show, .mark_stage = mark_calls};
