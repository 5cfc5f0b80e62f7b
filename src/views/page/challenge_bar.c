// The challenge above the stage, with its live goals and "Show me".
// Shown: in the challenge bar above the stage.
#include "views/page/challenge_bar.h"

#include "content/edits/page_edits.h"
#include "views/loudspeaker.h"
#include "views/page/challenge_note.h"
#include "views/page/lesson_text.h"
#include "views/predict/earning.h"
#include "views/puzzle/puzzle_view.h"
#include "views/trial.h"

enum {
    STAR_SIDE = 40,
    CHIP_HEIGHT = 28,
    CHIP_INDENT = 28, // of its text
    CHIP_GAP = 5,
    PADDING = 8,
    BUTTON_WIDTH = 158,
    LEAST_SENTENCE_ROOM = 220,
    LEAST_CHIP_ROOM = 380
};

static const TextStyle SENTENCE = {.size = SIZE_SMALL_SENTENCE, .colour = INK, .bold = true};
static const TextStyle CHIP = {.size = SIZE_LABEL, .colour = INK};

static const char *say_outcome(const View *view);

// With the gap between it and the main button.
static float hint_room(const View *view) {
    return lab_page(view->lab)->hint_count > 0 ? ui_target(view->ui) + px(view->ui, CHIP_GAP) : 0;
}

static float main_button_width(const Ui *ui) {
    return ui->is_compact ? ui_target(ui) : px(ui, BUTTON_WIDTH);
}

static float width_before_button(const View *view, float width) {
    const Ui *ui = view->ui;
    return width - px(ui, STAR_SIDE) - main_button_width(ui) - hint_room(view) -
           loudspeaker_width(ui) - 4 * px(ui, PADDING);
}

// Where large type leaves it no room beside the sentence, the button has a row at the foot.
static float foot_height(const View *view, float width) {
    const Ui *ui = view->ui;
    const bool is_cramped = width_before_button(view, width) < px(ui, LEAST_SENTENCE_ROOM) ||
                            (ui->is_compact && say_outcome(view) != NULL);
    return is_cramped ? ui_target(ui) + px(ui, PADDING) : 0;
}

static float middle_width(const View *view, float width) {
    const Ui *ui = view->ui;
    return width_before_button(view, width) +
           (foot_height(view, width) > 0 ? main_button_width(ui) + px(ui, PADDING) + hint_room(view)
                                         : 0);
}

// One for each goal, and one for a proviso that was picked in the workshop.
static int chip_count(const Lab *lab) {
    const Proviso proviso = proviso_of(lab->scene);
    return lab_world(lab)->challenge.goal_count +
           (proviso > PROVISO_NONE && proviso < PROVISO_OTHER);
}

static const char *goal_label(const View *view, int goal) {
    return goal < lab_world(view->lab)->challenge.goal_count
               ? say_lesson(view, lab_page(view->lab)->goals[goal])
               : say(view->words, names_at(proviso_labels(), (int)proviso_of(view->lab->scene)));
}

static void draw_proviso(const View *view, Box box, int chip) {
    Ui *ui = view->ui;
    const float radius = px(ui, CHIP_HEIGHT) / 2;
    const Vec2 dot = vec(box.x0 + radius, box.y0 + radius);
    draw_box(ui->draw, box, radius, NOTE_TINT);
    draw_icon(ui->draw, "icons/warning", box_around(dot, px(ui, 18), px(ui, 18)), INK);
    box.x0 += px(ui, CHIP_INDENT);
    text_in_box(ui, box, goal_label(view, chip), CHIP);
}

static void draw_chip(const View *view, Box box, int goal) {
    Ui *ui = view->ui;
    const World *world = lab_world(view->lab);
    const bool is_met = goal_is_met(world, goal);
    const Box whole = box;
    const float radius = px(ui, CHIP_HEIGHT) / 2;
    draw_outlined(ui, box, radius, is_met ? GOOD_TINT : WHITE, is_met ? GOOD : WHITE);
    const Vec2 dot = vec(box.x0 + radius, box.y0 + radius);
    if (is_met) {
        draw_verdict(ui, box_around(dot, px(ui, 20), px(ui, 20)), true);
    } else if (world->challenge.in_order && goal_share(world, goal) == 0) {
        const bool is_next = goal == goals_met(world);
        draw_disc(ui->draw, dot, px(ui, 10), is_next ? ACTION : TRACK);
        text_at(ui, dot, say_whole(view, goal + 1),
                (TextStyle){SIZE_LABEL, is_next ? WHITE : INK, true, ALIGN_CENTRE});
    } else {
        draw_ring(ui->draw, dot, px(ui, 8), px(ui, 2), SOFT_INK);
        draw_pie(ui->draw, dot, px(ui, 9), -90, 360 * goal_share(world, goal), ACTION);
    }
    if (!is_met && goal_share(world, goal) > 0) {
        const Box filled = {box.x0, box.y0,
                            mix_float(box.x0 + 2 * radius, box.x1, goal_share(world, goal)),
                            box.y1};
        draw_box(ui->draw, filled, radius, colour_faded(ACTION, 0.22f));
    }
    box.x0 += px(ui, CHIP_INDENT);
    text_in_box(ui, box, goal_label(view, goal), CHIP);
    MEAN(ui, ID_AT("goal", goal), .name = goal_label(view, goal),
         .value = say(view->words, is_met ? TRANSLATABLE("done") : TRANSLATABLE("still to do")),
         .box = whole);
    if (is_met && !lab_is_puzzle(view->lab)) {
        MEAN(ui, ID_AT("goal met", goal), MEANS_NEWS,
             .name =
                 say_with(view->words, "Done: {goal}", WITH(TEXT("goal", goal_label(view, goal)))));
    }
}

// Lays the chips out in rows from the top of `room`, and returns the height that they take.
static float flow_chips(const View *view, Box room, bool draws) {
    const Ui *ui = view->ui;
    Box chip = box_at(room.x0 - px(ui, CHIP_GAP), room.y0, 0, px(ui, CHIP_HEIGHT));
    for (int i = 0; i < chip_count(view->lab); i++) {
        const char *label = goal_label(view, i);
        const float width = min_float(text_width(ui, label, CHIP) + px(ui, 38), box_width(room));
        const float height = max_float(px(ui, CHIP_HEIGHT),
                                       text_height(ui, label, width - px(ui, CHIP_INDENT), CHIP));
        const float x = chip.x1 + px(ui, CHIP_GAP);
        chip = x + width > room.x1 && i > 0
                   ? box_at(room.x0, chip.y1 + px(ui, CHIP_GAP), width, height)
                   : box_at(x, chip.y0, width, height);
        if (draws) {
            (i < lab_world(view->lab)->challenge.goal_count ? draw_chip : draw_proviso)(view, chip,
                                                                                        i);
        }
    }
    return chip.y1 - room.y0;
}

// In a narrow bar the goals go below the star and the button, where they have all the width.
static bool is_narrow(const View *view, float width) {
    const Ui *ui = view->ui;
    return middle_width(view, width) < px(ui, LEAST_CHIP_ROOM);
}

static float top_height(const View *view, float width) {
    const Ui *ui = view->ui;
    const float text = lesson_text_height(view, lab_page(view->lab)->challenge,
                                          middle_width(view, width), SENTENCE);
    return max_float(text, is_narrow(view, width) ? ui_target(ui) : 0);
}

static Box middle_of(const View *view, Box box) {
    const Ui *ui = view->ui;
    return box_at(box.x0 + px(ui, STAR_SIDE) + 2 * px(ui, PADDING), box.y0,
                  middle_width(view, box_width(box)), box_height(box));
}

Box challenge_bar_task(const View *view, Box box) {
    return (Box){box.x0, box.y0, middle_of(view, box).x1 + loudspeaker_width(view->ui),
                 box.y1 - foot_height(view, box_width(box))};
}

static Box chip_room(const View *view, Box box) {
    const Ui *ui = view->ui;
    return is_narrow(view, box_width(box)) ? box_inset(box, px(ui, PADDING), 0)
                                           : middle_of(view, box);
}

float challenge_bar_height(const View *view, float width) {
    if (lab_page(view->lab)->challenge == NULL) {
        return 0;
    }
    const char *ending = view->ui->is_compact ? say_outcome(view) : NULL;
    if (ending != NULL) {
        const float words = text_height(view->ui, ending, middle_width(view, width), SENTENCE);
        return max_float(ui_target(view->ui), words + px(view->ui, 2 * PADDING)) + px(view->ui, 2) +
               foot_height(view, width);
    }
    const Box room = chip_room(view, box_at(0, 0, width, 0));
    return top_height(view, width) + flow_chips(view, room, false) + foot_height(view, width) +
           px(view->ui, 2 * PADDING + 2);
}

// What the bar says in place of the challenge, or NULL while that is open.
static const char *say_outcome(const View *view) {
    if (lab_is_puzzle(view->lab)) {
        return say_puzzle_outcome(view);
    }
    const Progress *progress = &lab_world(view->lab)->progress;
    if (lab_is_comparing(view->lab)) {
        return say(view->words, "A “What if?” earns no ticks. Your own are safe.");
    }
    if (progress->was_shown && progress->outcome == OUTCOME_WON) {
        return say(view->words, "That is how it can go. Now you try!");
    }
    if (progress->was_shown && !view->lab->is_showing) {
        return say(view->words, "Now you try!");
    }
    switch (progress->outcome) {
    case OUTCOME_WON:
        if (lab_is_in_workshop(view->lab) &&
            view->lab->editing->creation.now->whole.puzzle != NULL) {
            return say(view->words, "All goals are met in this run.");
        }
        return say(view->words, "You did it! The star is yours.");
    case OUTCOME_LOST:
        return progress->remark >= REMARK_WRONG_WAY
                   ? say_remark(view)
                   : say_lesson(view, lab_page(view->lab)->lost_text);
    case OUTCOME_ARRANGED:
        return say(view->words, "You moved someone during the pause, so this try does not count.");
    case OUTCOME_OPEN:
        break;
    }
    return NULL;
}

static Button again_button(const View *view) {
    const bool is_won = lab_world(view->lab)->progress.outcome == OUTCOME_WON;
    return (Button){say(view->words, "Again"), "icons/restart",
                    .look = is_won ? BUTTON_PLAIN : BUTTON_PRIMARY};
}

static void show_button(const View *view, Box box, bool has_ended) {
    Lab *lab = view->lab;
    if (lab_is_puzzle(lab)) {
        puzzle_button_show(view, box);
        return;
    }
    const Progress *progress = &lab_world(lab)->progress;
    Button look = {.label = say(view->words, "Show me"), .icon = "icons/show-me"};
    void (*action)(Lab *) = lab_show_me;
    if (progress->was_shown) {
        look = (Button){say(view->words, "My turn"), "icons/play", .look = BUTTON_PRIMARY};
        action = lab_take_turn;
    } else if (has_ended) {
        look = again_button(view);
        action = progress->outcome == OUTCOME_WON ? lab_restart : lab_try_again;
    } else if (!solution_can_be_shown(view)) {
        return;
    }
    look.once = true;
    if (button(view->ui, ID("challenge"), box, look)) {
        action(lab);
    }
}

// The main button then says "Again", and help is wanted more than ever.
static bool has_failed(const Lab *lab) {
    const Progress *progress = &lab_world(lab)->progress;
    return !lab_is_puzzle(lab) && !lab_is_comparing(lab) && !progress->was_shown &&
           (progress->outcome > OUTCOME_WON || progress->remark == REMARK_ALL_BEATEN);
}

// Takes its room from the right of `row`.
static void show_small_show_me(const View *view, Box *row) {
    Ui *ui = view->ui;
    const Button look = {
        .icon = "icons/show-me", .hint = say(view->words, "Show me"), .once = true};
    if (button(ui, ID("show me"), box_cut_right(row, ui_target(ui), px(ui, CHIP_GAP)), look)) {
        lab_show_me(view->lab);
    }
}

// At the right of `row`. Returns where they begin.
static float show_buttons(const View *view, Box row, bool has_ending) {
    Ui *ui = view->ui;
    const Lab *lab = view->lab;
    const bool is_failed = has_failed(lab);
    const bool is_over =
        is_failed || (has_ending && (lab_is_puzzle(lab) || !lab_is_comparing(lab)));
    const float width =
        is_failed && !ui->is_compact ? button_width(ui, again_button(view)) : main_button_width(ui);
    const Box face = box_cut_right(&row, width, px(ui, CHIP_GAP));
    if (is_failed && solution_can_be_shown(view)) {
        show_small_show_me(view, &row);
    }
    if ((!has_ending || is_failed || solving_lacks_crown(view->lab)) && hint_room(view) > 0) {
        hint_button_show(view, box_cut_right(&row, ui_target(ui), px(ui, CHIP_GAP)));
    }
    show_button(view, face, is_over);
    return row.x1;
}

void challenge_bar_show(const View *view, Box box) {
    Ui *ui = view->ui;
    const bool is_failed = has_failed(view->lab);
    const bool has_star = lab_earns_star(view->lab);
    const char *ending = say_outcome(view);
    const Colour tint = has_star ? GOOD_TINT : ending && is_failed ? NOTE_TINT : ACTION_TINT;
    ui_group(ui, box);
    draw_box(ui->draw, box, px(ui, SIZE_CORNER), tint);
    const Box foot = box_cut_bottom(&box, foot_height(view, box_width(box)), 0);

    Box middle = box_inset(middle_of(view, box), 0, px(ui, PADDING - 2));
    const float top = top_height(view, box_width(box));
    const bool has_row_below = ending == NULL && is_narrow(view, box_width(box));
    const float centre = has_row_below ? middle.y0 + top / 2 : box_centre(box).y;
    const float side = px(ui, STAR_SIDE);
    const Box star = box_around(vec(box.x0 + px(ui, PADDING) + side / 2, centre), side, side);
    marks_show(view, star);
    middle.x1 += has_star && box_height(foot) == 0 ? hint_room(view) : 0; // the bulb has gone
    Box beside_buttons = {middle.x0 - side, foot.y0,
                          foot.x1 - main_button_width(ui) - px(ui, PADDING),
                          foot.y0 + ui_target(ui)};
    middle.x1 += loudspeaker_width(ui); // which stays beside the words
    predict_button_show(view, ui->is_compact ? &beside_buttons : &middle);
    middle.x1 -= loudspeaker_width(ui);
    const int passage = ui_passage_start(ui);
    const float words_end = middle.x1;
    if (ending == NULL) {
        lesson_text_show(view, "challenge word", &middle, lab_page(view->lab)->challenge, SENTENCE);
        flow_chips(view, box_moved(chip_room(view, box), vec(0, top + px(ui, PADDING + 1))), true);
    }
    const float level = box_height(foot) > 0 ? foot.y0 + ui_target(ui) / 2 : centre;
    const Box row = box_around(vec(box_centre(box).x, level), box_width(box) - 2 * px(ui, PADDING),
                               ui_target(ui));
    const float buttons_from = show_buttons(view, row, ending != NULL);
    if (ending != NULL) {
        MEAN(ui, ID("ending"), MEANS_NEWS, .name = ending);
        middle.x1 = box_height(foot) > 0
                        ? middle.x1
                        : min_float(middle.x1, buttons_from - loudspeaker_width(ui));
        text_in_box(ui, middle, ending, is_failed ? SENTENCE : strong(SIZE_SENTENCE, ALIGN_LEFT));
    }
    const Box beside = box_at(min_float(words_end, middle.x1), centre, loudspeaker_width(ui), 0);
    loudspeaker_show(view, ID("read task"), beside, passage);
}
