// Two boxes, the gaps between them, and the four tests.
// Shown: on the page where two boxes are dragged into each other.
#include "chapters/boxes/formula.h"
#include "chapters/boxes/paper.h"
#include "chapters/boxes/rules/two_boxes.h"
#include "views/instruments.h"

// A true test is a lane right across the paper that neither box is in.
static void show_gap(const View *view, const Camera *camera, Box lane, bool is_upright) {
    Ui *ui = view->ui;
    const Vec2 centre = box_centre(lane);
    const float inset = px(ui, 5);
    const Vec2 half =
        is_upright ? vec(box_width(lane) / 2 - inset, 0) : vec(0, box_height(lane) / 2 - inset);
    if (half.x + half.y < px(ui, 12)) {
        return;
    }
    const Vec2 middle = is_upright ? vec(centre.x, lane.y1 - camera->cell / 2)
                                   : vec(lane.x1 - camera->cell / 2, centre.y);
    const Stroke stroke = {.colour = SOFT_INK, .width = px(ui, 2)};
    draw_box(ui->draw, lane, 0, colour_faded(GOLD, 0.4f));
    draw_arrow(ui->draw, (Vec2[]){middle, vec_add(middle, half)}, 2, stroke);
    draw_arrow(ui->draw, (Vec2[]){middle, vec_sub(middle, half)}, 2, stroke);
    text_at(ui, vec_add(middle, is_upright ? vec(0, -px(ui, 20)) : vec(-px(ui, 12), 0)),
            say(view->words, "gap"), strong(SIZE_LABEL, is_upright ? ALIGN_CENTRE : ALIGN_RIGHT));
}

static void overlap_show(const View *view, Box box) {
    const Camera camera = paper_show(view, box, px(view->ui, 16));
    const Box paper = board_box(&camera, box_at(0, 0, PAPER_WIDTH, PAPER_HEIGHT));
    const Box between =
        box_shared(paper_box(view, &camera, ROLE_A), paper_box(view, &camera, ROLE_B));
    show_gap(view, &camera, (Box){between.x1, paper.y0, between.x0, paper.y1}, true);
    show_gap(view, &camera, (Box){paper.x0, between.y1, paper.x1, between.y0}, false);
    paper_draw_axes(view->ui, &camera);
    paper_show_boxes(view, &camera);
}

static void tests_show(const View *view, Box box) {
    const TwoBoxes *toy = view_toy(view);
    const char *overlapping = toy->gap == 0 ? TRANSLATABLE("They just touch. That counts!")
                                            : TRANSLATABLE("No gap: they overlap!");
    formula_show(view, box,
                 &(Formula){toy->boxes[ROLE_A], toy->boxes[ROLE_B],
                            .if_apart = say(view->words, "A gap: they are apart."),
                            .if_overlapping = say(view->words, overlapping)});
}

const Instrument BOX_OVERLAP = {"box-overlap", TRANSLATABLE("Boxes"), .show = overlap_show,
                                .toy = "two-boxes"};
const Instrument BOX_TESTS = {"box-tests", TRANSLATABLE("Tests"), .show = tests_show,
                              .toy = "two-boxes"};
