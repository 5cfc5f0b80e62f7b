// The clock of the race, and the result at each speed that was tried.
// Shown: beside the race track.
#include "chapters/fair/rules/race.h"
#include "views/instruments.h"

enum { COLUMNS = 4 };

static const char *commentary(const View *view) {
    const World *world = lab_world(view->lab);
    const Race *toy = view_toy(view);
    const float gap = vec_distance(world->hero.at, world->monsters[0].at);
    const char *text = toy->is_caught ? TRANSLATABLE("Caught after {time} s!")
                       : toy->time >= toy->length
                           ? TRANSLATABLE("You got away!")
                           : TRANSLATABLE("{time} s gone, {gap} cells apart");
    return say_with(
        view->words, text,
        WITH(NUMBER("time", floorf(toy->time)), TEXT("gap", say_number(view->words, gap, 1))));
}

static void draw_result(const View *view, Box box, int index) {
    Ui *ui = view->ui;
    const Race *toy = view_toy(view);
    if (index >= toy->result_count) {
        draw_note(ui, box, PAPER);
        return;
    }
    const bool got_away = toy->results[index].time >= toy->length;
    Box room = draw_note(ui, box, got_away ? GOOD_TINT : BAD_TINT);
    const Box mark = box_cut_left(&room, px(ui, 22), 0);
    draw_verdict(ui, box_around(box_centre(mark), box_width(mark), box_width(mark)), got_away);
    text_at(ui, box_centre(room), say_number(view->words, toy->results[index].speed, 1),
            strong(SIZE_SENTENCE, ALIGN_CENTRE));
}

static void race_board_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const Race *toy = view_toy(view);
    text_in_box(ui, box_cut_top(&box, px(ui, 30), px(ui, 4)), commentary(view),
                strong(SIZE_SENTENCE, ALIGN_LEFT));
    progress_bar(ui, box_cut_top(&box, px(ui, 16), px(ui, SIZE_GAP)),
                 toy->time / max_float(toy->length, 1), toy->is_caught ? BAD : GOOD, TRACK);
    text_in_box(ui, box_cut_top(&box, px(ui, 28), px(ui, 4)),
                say(view->words, "Did you get away at this speed?"), plain(SIZE_SMALL_SENTENCE));
    for (int i = 0; i < RACE_MOST_RESULTS; i++) {
        draw_result(view, box_grid_part(box, COLUMNS, RACE_MOST_RESULTS / COLUMNS, px(ui, 6), i),
                    i);
    }
}

const Instrument RACE_BOARD = {"race_board", TRANSLATABLE("Race"), race_board_show, .height = 176,
                               .toy = "race"};
