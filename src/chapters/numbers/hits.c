// The chosen monster's health, cut into hits of the hero's sword, and what else its level brings.
// Shown: beside the stage, in the panel that counts sword hits.
#include "sim/levels.h"
#include "sim/vocabulary.h"
#include "views/instruments.h"
#include "views/instruments/controls.h"
#include "views/instruments/readout.h"

enum { MOST_PIECES = 40 };

// With no sword, or no weaker one, the count of hits is too large for a plain cast.
static int sensed(const View *view, Measure measure) {
    return level_round(measure_value(lab_world(view->lab), lab_monster(view->lab), measure));
}

static int full(const View *view, ProfileField field) {
    return level_round(stat(lab_world(view->lab), lab_monster(view->lab), field));
}

// The health as one bar. Each hit cuts a piece off it, so nothing tells how many are still to come.
static void draw_pieces(const View *view, Box box) {
    Ui *ui = view->ui;
    const int taken = min_int(sensed(view, MEASURE_HITS_TAKEN), MOST_PIECES);
    const int left = lab_monster(view->lab)->health;
    const float share = (float)left / (float)max_int(1, full(view, FIELD_HEALTH));
    const Box rest = box_cut_right(&box, box_width(box) * clamp_float(share, 0.12f, 1), px(ui, 4));
    for (int i = 0; i < taken && share < 1; i++) {
        const Box piece = box_grid_part(box, taken, 1, px(ui, 4), i);
        draw_outlined(ui, piece, px(ui, 8), TRACK, SOFT_INK);
        draw_icon(ui->draw, "icons/sword", box_around(box_centre(piece), px(ui, 26), px(ui, 26)),
                  INK);
    }
    draw_outlined(ui, rest, px(ui, 8), MINT, GOOD);
    const char *text = share < 0.5f
                           ? say_whole(view, left)
                           : say_with(view->words, "{health} health", WITH(NUMBER("health", left)));
    text_at(ui, box_centre(rest), text, strong(SIZE_SMALL_SENTENCE, ALIGN_CENTRE));
}

static const char *say_division(const View *view) {
    const int health = full(view, FIELD_HEALTH);
    const int damage = max_int(1, sensed(view, MEASURE_SWORD_DAMAGE));
    return say_with(view->words,
                    !is_beaten(lab_monster(view->lab)) ? TRANSLATABLE("{health} ÷ {damage} = ?")
                    : health % damage == 0
                        ? TRANSLATABLE("{health} ÷ {damage} = {whole}")
                        : TRANSLATABLE("{health} ÷ {damage} = {whole}, with {rest} left"),
                    WITH(NUMBER("health", health), NUMBER("damage", damage),
                         NUMBER("whole", (int)(health / damage)), NUMBER("rest", health % damage)));
}

static void draw_stakes(const View *view, Box box) {
    static const struct {
        ProfileField field;
        const char *icon, *label;
    } STAKES[] = {
        {FIELD_DAMAGE, "icons/spider", TRANSLATABLE("Its bite")},
        {FIELD_XP, "things/xp", TRANSLATABLE("Experience")},
        {FIELD_COINS, "things/coin", TRANSLATABLE("Coins")},
    };
    Ui *ui = view->ui;
    for (int i = 0; i < COUNT_OF(STAKES); i++) {
        const bool is_bite = STAKES[i].field == FIELD_DAMAGE;
        Box room = draw_note(ui, box_grid_part(box, COUNT_OF(STAKES), 1, px(ui, 6), i),
                             is_bite ? BAD_TINT : NOTE_TINT);
        text_in_box(ui, box_cut_bottom(&room, px(ui, 24), 0), say(view->words, STAKES[i].label),
                    centred(SIZE_LABEL));
        const Vec2 middle = box_centre(room);
        draw_icon(ui->draw, STAKES[i].icon,
                  box_around(vec(middle.x - px(ui, 18), middle.y), px(ui, 28), px(ui, 28)),
                  is_bite ? BAD : 0);
        text_at(ui, vec(middle.x + px(ui, 2), middle.y),
                say_whole(view, full(view, STAKES[i].field)), strong(SIZE_HEADING - 2, ALIGN_LEFT));
    }
}

static void show_victory(const View *view, Box box) {
    const bool is_weakest =
        sensed(view, MEASURE_WEAKER_SWORD_HITS) > sensed(view, MEASURE_HITS_TAKEN);
    new_round_button(view, box_cut_right(&box, box_width(box) * 0.42f, px(view->ui, 4)));
    text_squeezed(view->ui, box,
                  say(view->words, is_weakest ? TRANSLATABLE("A weaker sword needs more hits.")
                                              : TRANSLATABLE("A weaker sword can do that too.")),
                  strong(SIZE_LABEL + 1, ALIGN_LEFT));
}

static void hits_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const float gap = px(ui, SIZE_GAP);
    const float row = floorf((box_height(box) - 2 * gap) / 3.4f);
    const Box pieces = box_cut_top(&box, row, gap);
    if (is_beaten(lab_monster(view->lab))) {
        show_victory(view, pieces);
    } else {
        draw_pieces(view, pieces);
    }
    readout_row(ui, box_cut_top(&box, row, gap), say_division(view),
                is_beaten(lab_monster(view->lab))
                    ? say_counted(view->words, "{count} hit", "{count} hits",
                                  sensed(view, MEASURE_HITS_NEEDED), NULL)
                    : say(view->words, "How many hits?"),
                ACTION_TINT);
    draw_stakes(view, box);
}

const Instrument HITS = {"hits", TRANSLATABLE("Sum"), .show = hits_show};
