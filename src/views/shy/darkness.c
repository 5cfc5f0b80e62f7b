// Shown: beside the stage, on the page about lamps and the darkest way.
#include "sim/wild/trail.h"
#include "views/instruments.h"
#include "views/instruments/reasons.h"
#include "views/stage/layers.h"

static float cost_of(const Lab *lab, Cell cell) {
    return 1 + trail_toll(lab_world(lab), lab_monster(lab), cell);
}

static void mark_costs(const View *view, const Camera *camera) {
    const Map *map = &lab_world(view->lab)->map;
    const CellRange range = cells_in_view(camera, map);
    for (Cell cell = range.first; camera->cell >= px(view->ui, 28) && cell.y < range.beyond.y;
         cell.y++) {
        for (cell.x = range.first.x; cell.x < range.beyond.x; cell.x++) {
            const Tile tile = map_tile(map, cell);
            const int cost = round_int(cost_of(view->lab, cell));
            const bool is_bright = cost > 2;
            if (tile == TILE_FLOOR || tile == TILE_BRIDGE) {
                text_at(view->ui, to_screen(camera, cell_centre(cell)),
                        say_number(view->words, cost, 0),
                        (TextStyle){SIZE_LABEL, is_bright ? WHITE : OPAQUE(0xaebad6), is_bright,
                                    ALIGN_CENTRE});
            }
        }
    }
}

static const char *verdict(const View *view) {
    const Trail *trail = &wildling_of(lab_world(view->lab), lab_monster(view->lab))->trail;
    if (trail->has_loop) {
        return say(
            view->words,
            "**It goes round in circles!** It always steps to the dimmest cell next to it, so it never gets past the light.");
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
    Ui *ui = view->ui;
    const Box note = box_cut_top(&box, min_float(box_height(box), px(ui, 130)), px(ui, SIZE_GAP));
    text_in_box(ui, draw_note(ui, note, ACTION_TINT), verdict(view), plain(SIZE_SENTENCE));
    reasons_fill(view, box);
}

// TRANSLATORS: on a tab (one or two short words).
const Instrument DARKNESS = {"darkness", TRANSLATABLE("Its way"), darkness_show,
                             .mark_stage = mark_costs};
