// The pet's friendship, added up from its three parts.
// Shown: in the sum that makes the pet's friendship (keep it short).
#include "chapters/maker/rules/friendship.h"
#include "chapters/maker/scenery.h"
#include "views/instruments.h"

enum { POINTS_WIDTH = 66 };

static const struct {
    const char *picture;
    Colour colour;
} PARTS[FRIENDSHIP_PARTS] = {
    {"meadow/carrot", OPAQUE(0xffb347)},
    {"meadow/paws", MINT},
    {"meadow/drum-round", OPAQUE(0x8fb8ff)},
};

// Draws a part's picture and its points, and returns the room between them.
static Box draw_part(const View *view, Box row, int part) {
    Ui *ui = view->ui;
    const Pet *toy = view_toy(view);
    const float side = px(ui, 44);
    draw_prop(ui, PARTS[part].picture, box_centre(box_cut_left(&row, side, px(ui, 6))), side, 0);
    const Box strip = box_cut_right(&row, px(ui, POINTS_WIDTH), px(ui, 6));
    const Box chip = box_around(box_centre(strip), box_width(strip), px(ui, 36));
    const float points = toy->points[part];
    draw_outlined(ui, chip, px(ui, 12), points > 0 ? PARTS[part].colour : PAPER,
                  points > 0 ? INK : LINE);
    text_in_box(ui, chip, words_fill(view->words, "+{points}", WITH(NUMBER("points", points))),
                strong(SIZE_SENTENCE, ALIGN_CENTRE));
    return row;
}

static void draw_tally(const View *view, Box row, int part, const char *label, Treats treats) {
    Ui *ui = view->ui;
    const int count = (int)treats.count;
    const int most = (int)treats.most;
    Box room = draw_part(view, row, part);
    room = box_around(box_centre(room), box_width(room), px(ui, 44));
    const Box pips = box_cut_bottom(&room, px(ui, 14), px(ui, 2));
    for (int i = 0; i < most; i++) {
        draw_outlined(ui, box_grid_part(pips, most, 1, px(ui, 3), i), px(ui, 6),
                      i < count ? PARTS[part].colour : TRACK, i < count ? INK : TRACK);
    }
    text_in_box(ui, box_cut_right(&room, px(ui, 72), 0),
                say_with(view->words, "{count} × {worth}",
                         WITH(NUMBER("count", count), NUMBER("worth", treats.worth))),
                strong(SIZE_SMALL_SENTENCE, ALIGN_RIGHT));
    text_in_box(ui, room, label, plain(SIZE_SMALL_SENTENCE));
}

static const char *say_skill_test(const View *view) {
    const Pet *toy = view_toy(view);
    return say_with(view->words, "Drumming above {good}?", WITH(NUMBER("good", toy->good_skill)));
}

static void show_skill(const View *view, Box row) {
    const Pet *toy = view_toy(view);
    float skill = toy->skill;
    const Slider look = {.label = say_skill_test(view),
                         .reading = say_whole(view, skill),
                         .low = 1,
                         .high = BEST_SKILL,
                         .step = 1,
                         .mark = toy->good_skill,
                         .has_mark = true};
    const Box room = draw_part(view, row, FROM_SKILL);
    const Box box = box_around(box_centre(room), box_width(room), px(view->ui, 56));
    if (slider(view->ui, ID("skill"), box, look, &skill).changed) {
        lab_set_toy(view->lab, &toy->skill, skill);
    }
}

static void draw_best_song(const View *view, Box row) {
    Ui *ui = view->ui;
    const Pet *toy = view_toy(view);
    Box room = draw_part(view, row, FROM_SKILL);
    room = box_around(box_centre(room), box_width(room), px(ui, 54));
    text_in_box(ui, box_cut_bottom(&room, px(ui, 26), 0),
                say_with(view->words, "Your best song: {score}",
                         WITH(NUMBER("score", toy->songs > 0 ? toy->skill : 0))),
                strong(SIZE_LABEL, ALIGN_LEFT));
    text_in_box(ui, room, say_skill_test(view), plain(SIZE_SMALL_SENTENCE));
}

// One bar that is visibly made of the three parts.
static void draw_total(const View *view, Box box) {
    Ui *ui = view->ui;
    const Pet *toy = view_toy(view);
    Box room = draw_note(ui, box, BAD_TINT);
    const float side = px(ui, 52);
    draw_prop(ui, "things/heart", box_centre(box_cut_left(&room, side, px(ui, 10))), side, 0);
    room = box_around(box_centre(room), box_width(room), px(ui, 68));
    const Box bar = box_cut_bottom(&room, px(ui, 32), px(ui, 4));
    text_in_box(ui, room,
                say_with(view->words, "Friendship: {points} of {goal}",
                         WITH(NUMBER("points", toy->friendship), NUMBER("goal", toy->friend_at))),
                strong(SIZE_SUBHEADING, ALIGN_LEFT));
    draw_outlined(ui, bar, px(ui, 10), WHITE, INK);
    Box rest = box_inset(bar, px(ui, 4), px(ui, 4));
    const float point = box_width(rest) / max_float(1, max_float(toy->friend_at, toy->friendship));
    for (int part = 0; part < FRIENDSHIP_PARTS; part++) {
        const float points = ui_glide(ui, ID_AT("part", part), toy->points[part], 0.4f);
        const Box piece = box_cut_left(&rest, points * point, 0);
        draw_box(ui->draw, piece, px(ui, 6), PARTS[part].colour);
        if (box_width(piece) > box_height(piece)) {
            draw_prop(ui, PARTS[part].picture, box_centre(piece), box_height(piece), 0);
        }
    }
}

static void friendship_sum_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const Pet *toy = view_toy(view);
    draw_total(view, box_cut_bottom(&box, px(ui, 92), px(ui, 6)));
    text_in_box(ui, box_cut_top(&box, px(ui, 30), 0), say(view->words, "What the game counts"),
                strong(SIZE_SUBHEADING, ALIGN_LEFT));
    draw_tally(view, box_grid_part(box, 1, FRIENDSHIP_PARTS, 0, 0), FROM_SNACKS,
               say(view->words, "Tasty snacks"), toy->snacks);
    draw_tally(view, box_grid_part(box, 1, FRIENDSHIP_PARTS, 0, 1), FROM_STEPS,
               say(view->words, "Steps together"), toy->steps);
    (toy->must_drum ? draw_best_song : show_skill)(view,
                                                   box_grid_part(box, 1, FRIENDSHIP_PARTS, 0, 2));
}

const Instrument FRIENDSHIP_SUM = {"friendship-sum", TRANSLATABLE("Friendship"),
                                   .show = friendship_sum_show, .toy = "friendship"};
