// Shown: beside the race track.
#include "chapters/fair/rules/race.h"
#include "views/instruments.h"

enum { COLUMNS = 4 };

static const char *commentary(const View *view) {
    const World *world = lab_world(view->lab);
    const float *values = world->toy.values;
    const float gap = vec_distance(world->hero.at, world->monsters[0].at);
    const char *text = values[RACE_CAUGHT] != 0 ? TRANSLATABLE("Caught after {time} s!")
                       : values[RACE_TIME] >= values[RACE_LENGTH]
                           ? TRANSLATABLE("You got away!")
                           : TRANSLATABLE("{time} s gone, {gap} cells apart");
    return say_with(view->words, text,
                    WITH(NUMBER("time", floorf(values[RACE_TIME])),
                         TEXT("gap", say_number(view->words, gap, 1))));
}

static void draw_result(const View *view, Box box, int index) {
    Ui *ui = view->ui;
    const float *values = view_toy(view)->values;
    if ((float)index >= values[RACE_RESULT_COUNT]) {
        draw_note(ui, box, PAPER);
        return;
    }
    const bool got_away = values[RACE_TIMES + index] >= values[RACE_LENGTH];
    Box room = draw_note(ui, box, got_away ? GOOD_TINT : BAD_TINT);
    const Box mark = box_cut_left(&room, px(ui, 22), 0);
    draw_verdict(ui, box_around(box_centre(mark), box_width(mark), box_width(mark)), got_away);
    text_at(ui, box_centre(room), say_number(view->words, values[RACE_SPEEDS + index], 1),
            strong(SIZE_SENTENCE, ALIGN_CENTRE));
}

static void race_board_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const float *values = view_toy(view)->values;
    text_in_box(ui, box_cut_top(&box, px(ui, 30), px(ui, 4)), commentary(view),
                strong(SIZE_SENTENCE, ALIGN_LEFT));
    progress_bar(ui, box_cut_top(&box, px(ui, 16), px(ui, SIZE_GAP)),
                 values[RACE_TIME] / max_float(values[RACE_LENGTH], 1),
                 values[RACE_CAUGHT] != 0 ? BAD : GOOD, TRACK);
    text_in_box(ui, box_cut_top(&box, px(ui, 28), px(ui, 4)),
                say(view->words, "Did you get away at this speed?"), plain(SIZE_SMALL_SENTENCE));
    for (int i = 0; i < RACE_MOST_RESULTS; i++) {
        draw_result(view, box_grid_part(box, COLUMNS, RACE_MOST_RESULTS / COLUMNS, px(ui, 6), i),
                    i);
    }
}

static float race_board_height(const View *view, float width) {
    (void)width;
    return px(view->ui, 176);
}

const Instrument RACE_BOARD = {"race_board", TRANSLATABLE("Race"), race_board_show,
                               .height = race_board_height, .toy = "race"};
