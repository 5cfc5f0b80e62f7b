// The names, the score and the clock above the stage of a match.
// Shown: above the stage of a match, and on it once the match is over.
#include "views/stage/scoreboard.h"

#include "ui/recolour.h"
#include "views/teams.h"

enum { LEAST_HEIGHT = 38, MOST_HEIGHT = 66, GAP = 4, LAST_SECONDS = 10 };

static const float HEIGHT_IN_CELLS = 1.45f;
static const float RIM = 0.5f; // cells of wall above and below, so that no figure is cut off
static const float POP_SECONDS = 0.4f;

static float board_height(const Ui *ui, float cell) {
    return roundf(clamp_float(HEIGHT_IN_CELLS * cell, px(ui, LEAST_HEIGHT), px(ui, MOST_HEIGHT)));
}

float least_scoreboard_room(const View *view) {
    return is_match(lab_world(view->lab)) ? px(view->ui, LEAST_HEIGHT + GAP) : 0;
}

Camera camera_below_scoreboard(const View *view, Box room) {
    const float buttons = view->ui->is_compact ? stage_button_room(view->ui) : 0;
    room.y1 -= buttons;
    const Map *map = &lab_world(view->lab)->map;
    const Vec2 cells = vec((float)map->width, (float)map->height + 2 * RIM);
    const float gap = px(view->ui, GAP);
    float cell = max_float(1, floorf(box_width(room) / cells.x));
    while (cell > 1 && cell * cells.y + board_height(view->ui, cell) + gap > box_height(room)) {
        cell--;
    }
    room.y0 += board_height(view->ui, cell) + gap;
    const Vec2 corner = vec_along(box_centre(room), cells, -cell / 2);
    const Vec2 origin = vec(floorf(corner.x), floorf(corner.y));
    return (Camera){box_at(origin.x, origin.y, cells.x * cell, cells.y * cell + buttons),
                    vec(origin.x, origin.y + floorf(RIM * cell)), cell};
}

static TextStyle style_within(const Ui *ui, Box box, float share, Colour colour, Align align) {
    const float size = max_float(SIZE_LABEL, roundf(box_height(box) * share / ui->unit));
    return (TextStyle){size, colour, true, align};
}

static void draw_clock(const View *view, Box box) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const int32_t ticks = match_ticks_left(world);
    const int seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const Colour colour = seconds <= LAST_SECONDS && seconds > 0 ? GOLD : WHITE;
    const char *time = words_fill(view->words, "{minutes}:{tens}{ones}",
                                  WITH(NUMBER("minutes", floor_int((float)seconds / 60)),
                                       NUMBER("tens", floor_int((float)(seconds % 60) / 10)),
                                       NUMBER("ones", seconds % 10)));
    const float side = box_height(box);
    const Box bar = box_cut_bottom(&box, 0.25f * side, 0);
    text_at(ui, vec(box_centre(box).x, box_centre(box).y + 0.03f * side), time,
            style_within(ui, box, 0.66f, colour, ALIGN_CENTRE));
    progress_bar(ui, box_at(bar.x0 + 0.25f * side, bar.y0, box_width(bar) - side / 2, 0.12f * side),
                 (float)ticks / (float)world->match.ticks, colour, SOFT_INK);
}

// From the outer end: its shape, its name and its score.
static void draw_team(const View *view, Box box, int side, bool is_left) {
    Ui *ui = view->ui;
    Box (*const cut_outer)(Box *, float, float) = is_left ? box_cut_left : box_cut_right;
    Box (*const cut_inner)(Box *, float, float) = is_left ? box_cut_right : box_cut_left;
    const MatchSide *team = &lab_world(view->lab)->match.sides[side];
    const Colour colour = side_colour(view->lab, side);
    const float height = box_height(box);
    const float news = lab_since(view->lab, team->scored_at) / POP_SECONDS;
    const float pop = news < 1 && !ui->comfort.is_calm ? wave(news / 2) : 0;
    const Box score = box_inset(cut_inner(&box, 1.4f * height, 0.1f * height), 0, 0.09f * height);
    draw_box(ui->draw, box_inset(score, -0.09f * height * pop, -0.09f * height * pop),
             0.2f * height, colour_mix(colour, WHITE, 0.3f + 0.7f * pop));
    const bool is_dark = oklch_of(colour_mix(colour, WHITE, 0.3f)).lightness < 0.62f;
    text_at(ui, box_centre(score), say_whole(view, team->gems),
            style_within(ui, score, 0.85f, is_dark ? WHITE : INK, ALIGN_CENTRE));
    draw_side_shape(ui, side, box_centre(cut_outer(&box, 0.9f * height, 0)), 0.24f * height,
                    colour_mix(colour, WHITE, is_dark ? 0.4f : 0));
    draw_name(view, box, say_side(view, side),
              style_within(ui, box, 0.44f, WHITE, is_left ? ALIGN_LEFT : ALIGN_RIGHT));
}

static const char *say_score(const View *view) {
    const MatchSide *sides = lab_world(view->lab)->match.sides;
    return words_fill(view->words, "{first} {own}, {second} {theirs}",
                      WITH(TEXT("first", say_side(view, 0)), NUMBER("own", sides[0].gems),
                           TEXT("second", say_side(view, 1)), NUMBER("theirs", sides[1].gems)));
}

static const char *say_result(const View *view) {
    const int winner = match_winner(lab_world(view->lab));
    return winner == NO_SIDE
               ? say(view->words, "A draw!")
               : say_with(view->words, "{name} wins!", WITH(TEXT("name", say_side(view, winner))));
}

static void draw_result(const View *view, const Camera *camera, float height) {
    Ui *ui = view->ui;
    const int winner = match_winner(lab_world(view->lab));
    const char *text = say_result(view);
    const TextStyle style = style_within(ui, box_at(0, 0, 0, height), 0.55f, INK, ALIGN_CENTRE);
    const float cup = winner == NO_SIDE ? 0 : height;
    const float width = min_float(text_width(ui, text, style) + cup + 0.7f * height,
                                  box_width(camera->frame) - px(ui, SIZE_MARGIN));
    Box box = box_around(vec(box_centre(camera->frame).x, camera->frame.y0 + 0.8f * height), width,
                         1.15f * height);
    draw_outlined(ui, box, 0.3f * height, WHITE, INK);
    box = box_inset(box, 0.25f * height, 0.075f * height);
    if (winner != NO_SIDE) {
        draw_icon(ui->draw, "things/cup", box_cut_left(&box, cup, 0), 0);
    }
    draw_name(view, box, text, style);
}

void scoreboard_show(const View *view, const Camera *camera) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const float height = board_height(ui, camera->cell);
    const Box board = box_at(camera->frame.x0, camera->frame.y0 - px(ui, GAP) - height,
                             box_width(camera->frame), height);
    const Box clock = box_around(box_centre(board), 1.7f * height, height);
    const int mark = recolour_mark(ui);
    draw_box(ui->draw, board, 0.28f * height, NIGHT);
    draw_clock(view, clock);
    draw_team(view, (Box){board.x0, board.y0, clock.x0, board.y1}, left_side(world), true);
    draw_team(view, (Box){clock.x1, board.y0, board.x1, board.y1}, 1 - left_side(world), false);
    if (match_is_over(world)) {
        draw_result(view, camera, height);
    }
    recolour_keep(ui, mark);
    MEAN(ui, ID("scoreboard"), MEANS_PICTURE, .name = say_score(view), .box = board);
    if (match_is_over(world)) {
        MEAN(ui, ID("result"), MEANS_NEWS, .name = say_result(view));
    }
}
