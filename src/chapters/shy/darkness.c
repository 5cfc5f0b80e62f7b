// What each cell costs the shy monster, and the way that it picks because of that.
// Shown: beside the stage, on the page about lamps and the darkest way.
#include "sim/wild/trail.h"
#include "views/instruments.h"
#include "views/stage/layers.h"

static float cost_of(const Lab *lab, Cell cell) {
    return 1 + trail_toll(lab_world(lab), lab_monster(lab), cell);
}

static const Trail *trail_of(const View *view) {
    return &wildling_of(lab_world(view->lab), lab_monster(view->lab))->trail;
}

// The place in the trail, from its next step on, where it first comes to `cell`; or its length.
static int first_visit(const Trail *trail, Cell cell) {
    int place = trail->next;
    while (place < trail->count && !same_cell(whole_cell(trail->cells[place]), cell)) {
        place++;
    }
    return place;
}

// A way that goes round in circles is drawn only once round.
static void draw_way(const View *view, const Camera *camera) {
    const Trail *trail = trail_of(view);
    Vec2 points[TRAIL_MOST_CELLS + 1] = {
        to_screen(camera, monster_position(view->lab, lab_monster(view->lab)))};
    int count = 1;
    for (int i = trail->next; i < trail->count; i++) {
        const Cell cell = whole_cell(trail->cells[i]);
        points[count++] = to_screen(camera, cell_centre(cell));
        if (first_visit(trail, cell) < i) {
            break;
        }
    }
    if (count > 1) {
        draw_polyline(view->ui->draw, points, count,
                      (Stroke){.colour = MINT, .width = camera_line(camera, 7)});
    }
}

static void mark_cost(const View *view, const Camera *camera, Cell cell) {
    const Vec2 at = to_screen(camera, cell_centre(cell));
    const int cost = round_int(cost_of(view->lab, cell));
    const bool is_on_way = first_visit(trail_of(view), cell) < trail_of(view)->count;
    const bool is_bright = cost > 2;
    const Colour fill = is_on_way ? MINT : (is_bright ? OPAQUE(0xffe9a8) : OPAQUE(0x1b2c33));
    draw_disc(view->ui->draw, at, max_float(camera->cell * 0.27f, px(view->ui, 11)), fill);
    const bool is_light = is_on_way || is_bright;
    text_at(view->ui, at, say_whole(view, cost),
            (TextStyle){SIZE_LABEL, is_light ? INK : OPAQUE(0xaebad6), is_light, ALIGN_CENTRE});
}

static void mark_costs(const View *view, const Camera *camera) {
    const Map *map = &lab_world(view->lab)->map;
    const CellRange range = cells_in_view(camera, map);
    draw_way(view, camera);
    for (Cell cell = range.first; camera->cell >= px(view->ui, 28) && cell.y < range.beyond.y;
         cell.y++) {
        for (cell.x = range.first.x; cell.x < range.beyond.x; cell.x++) {
            if (map_tile(map, cell) == TILE_FLOOR || map_tile(map, cell) == TILE_BRIDGE) {
                mark_cost(view, camera, cell);
            }
        }
    }
}

static const char *verdict(const View *view) {
    const Trail *trail = trail_of(view);
    if (trail->has_loop) {
        return say(
            view->words,
            "**It goes round in circles!** It always takes the dimmest step, so it never gets past the light.");
    }
    float cost = 0;
    for (int i = 1; i < trail->count; i++) {
        const Cell cell = whole_cell(trail->cells[i]);
        cost += cost_of(view->lab, cell) *
                vec_distance(cell_centre(cell), cell_centre(whole_cell(trail->cells[i - 1])));
    }
    return say_with(
        view->words, "Steps on its way: **{steps}**\nWhat they cost together: **{cost}**",
        WITH(NUMBER("steps", max_int(0, trail->count - 1)), NUMBER("cost", roundf(cost))));
}

static void darkness_show(const View *view, Box box) {
    const Colour tint = trail_of(view)->has_loop ? NOTE_TINT : GOOD_TINT;
    text_in_box(view->ui, draw_note(view->ui, box, tint), verdict(view), plain(SIZE_SENTENCE));
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument DARKNESS = {"darkness", TRANSLATABLE("Its way"), darkness_show, .height = 96,
                             .mark_stage = mark_costs};
