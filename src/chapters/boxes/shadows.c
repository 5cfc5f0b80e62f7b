// Two boxes, and the shadows that they cast on both axes.
// Shown: on the page about the shadows of two boxes on the x axis and the y axis.
#include "chapters/boxes/formula.h"
#include "chapters/boxes/paper.h"
#include "chapters/boxes/rules/two_boxes.h"
#include "views/instruments.h"

enum { GUTTER = 70, LANE = 28, HEADING_HEIGHT = 28 };

// Swaps x and y, so that one piece of code serves both axes.
static Box flipped(Box box, bool is_flipped) {
    return is_flipped ? (Box){box.y0, box.x0, box.y1, box.x1} : box;
}

// It is laid out below the paper; for the y axis that is flipped to the right.
static void show_axis(const View *view, const Camera *camera, bool is_y) {
    Ui *ui = view->ui;
    const Box paper = flipped(board_box(camera, box_at(0, 0, PAPER_WIDTH, PAPER_HEIGHT)), is_y);
    const Box boxes[] = {flipped(paper_box(view, camera, ROLE_A), is_y),
                         flipped(paper_box(view, camera, ROLE_B), is_y)};
    const float lane = px(ui, LANE);
    const Box wall = box_at(paper.x0, paper.y1 + px(ui, 8), box_width(paper), 2 * lane + px(ui, 8));
    draw_box(ui->draw, flipped(box_inset(wall, -px(ui, 4), 0), is_y), px(ui, 10), FLOOR);
    const Box name = flipped((Box){wall.x0 - lane - px(ui, 8), wall.y0, wall.x0, wall.y1}, is_y);
    text_at(ui, box_centre(name), is_y ? "y" : "x", strong(SIZE_HEADING, ALIGN_CENTRE));
    Box shadows[ROLE_COUNT];
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Box box = boxes[role];
        shadows[role] =
            box_at(box.x0, wall.y0 + px(ui, 4) + lane * (float)role, box_width(box), lane);
        draw_box(ui->draw, flipped((Box){box.x0, box.y1, box.x1, wall.y0}, is_y), 0,
                 colour_faded(role_colour(role), 0.25f));
        draw_box(ui->draw, flipped(box_inset(shadows[role], 0, px(ui, 1)), is_y), px(ui, 4),
                 role_colour(role));
    }
    const Box both = box_shared(boxes[ROLE_A], boxes[ROLE_B]);
    if (box_width(both) >= 0) {
        const Box meeting = flipped((Box){both.x0 - 1, wall.y0, both.x1 + 1, wall.y1}, is_y);
        board_hatch(ui, meeting, colour_faded(DANGER, 0.7f));
        board_outline(ui, meeting, DANGER);
    }
    for (Role role = 0; role < ROLE_COUNT; role++) {
        board_letter(ui, box_centre(flipped(shadows[role], is_y)), role);
    }
}

static void shadows_show(const View *view, Box box) {
    const Camera camera = paper_show(view, box, px(view->ui, GUTTER + 4));
    show_axis(view, &camera, false);
    show_axis(view, &camera, true);
    paper_show_boxes(view, &camera);
}

// The heading, and below it the two tests that can part the shadows on this axis.
static void show_axis_tests(const View *view, Box box, const char *heading, bool do_meet,
                            Gap first) {
    Ui *ui = view->ui;
    const TwoBoxes *toy = view_toy(view);
    const Formula formula = {.a = toy->boxes[ROLE_A], .b = toy->boxes[ROLE_B]};
    const float side = px(ui, HEADING_HEIGHT);
    Box row = box_cut_top(&box, side, px(ui, 2));
    draw_verdict(ui, box_inset(box_cut_left(&row, side, px(ui, 6)), px(ui, 2), px(ui, 2)), do_meet);
    text_in_box(ui, row, say(view->words, heading), strong(SIZE_SMALL_SENTENCE, ALIGN_LEFT));
    for (int i = 0; i < 2; i++) {
        formula_show_term(view, box_rounded(box_grid_part(box, 1, 2, px(ui, 3), i)), &formula,
                          (Gap)((int)first + i));
    }
}

static void tests_show(const View *view, Box box) {
    Words *words = view->words;
    const TwoBoxes *toy = view_toy(view);
    const bool on_x = toy->meet_on_x;
    const bool on_y = toy->meet_on_y;
    const bool overlaps = toy->overlap;
    const float gap = px(view->ui, 6);
    formula_show_result(view, formula_cut_result(view->ui, &box, gap),
                        say_with(words, "overlap = x ({x}) and y ({y})",
                                 WITH(TEXT("x", say_yes_or_no(words, on_x)),
                                      TEXT("y", say_yes_or_no(words, on_y)))),
                        say(words, overlaps ? TRANSLATABLE("No gap: they overlap!")
                                            : TRANSLATABLE("A gap: they are apart.")),
                        overlaps);
    show_axis_tests(view, box_grid_part(box, 1, 2, gap, 0),
                    on_x ? TRANSLATABLE("The x shadows meet")
                         : TRANSLATABLE("The x shadows are apart"),
                    on_x, GAP_A_RIGHT);
    show_axis_tests(view, box_grid_part(box, 1, 2, gap, 1),
                    on_y ? TRANSLATABLE("The y shadows meet")
                         : TRANSLATABLE("The y shadows are apart"),
                    on_y, GAP_A_BELOW);
}

const Instrument BOX_SHADOWS = {"box-shadows", TRANSLATABLE("Boxes"), .show = shadows_show,
                                .toy = "two-boxes"};
const Instrument SHADOW_TESTS = {"shadow-tests", TRANSLATABLE("Tests"), .show = tests_show,
                                 .toy = "two-boxes"};
