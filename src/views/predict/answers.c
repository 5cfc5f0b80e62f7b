// What a child answers with: a row of buttons or a slider, and lettered places on the stage.
// Shown: below the stage, in "Can you predict it?".
#include "views/predict/answers.h"

#include "views/explain.h"
#include "views/stage/description.h"

#include "ui/clearing.h"
enum { ROW_HEIGHT = 62, LEAST_CHOICE_WIDTH = 170, READING_WIDTH = 84, BADGE_SIDE = 28 };

static const float ELBOW_ROOM = 0.9f; // cells

static const Colour PLACE_COLOURS[MOST_ANSWERS] = {OPAQUE(0xffd75e), OPAQUE(0x7fd8f0),
                                                   OPAQUE(0xffa9c4), OPAQUE(0xc9a7ff),
                                                   OPAQUE(0xffb37a), OPAQUE(0xb9dd6b)};

static bool has_slider(const Question *question) {
    return question->answer_count > MOST_ANSWERS;
}

static int button_of(const Quiz *quiz, int answer) {
    int number = 0;
    while (number < MOST_ANSWERS - 1 && quiz->deal.order[number] != answer) {
        number++;
    }
    return number;
}

const char *say_answer(const View *view, const Quiz *quiz, int answer) {
    static const char *const LETTERS[MOST_ANSWERS] = {"A", "B", "C", "D", "E", "F"};
    const Question *question = &quiz->question;
    if (question->asking == ASK_NUMBER) {
        return say_number(view->words, question_number(question, answer), 2);
    }
    return question->asking == ASK_PLACE ? LETTERS[button_of(quiz, answer)]
                                         : say_lesson(view, question->answers[answer].label);
}

const char *say_reason(const View *view, const Quiz *quiz) {
    const Question *question = &quiz->question;
    const char *own =
        question->asking == ASK_CHOICE ? question->answers[quiz->deal.answer].why : NULL;
    const char *why = own ? own : question->why;
    return why ? say_lesson(view, why) : explain_why(view, lab_monster(view->lab));
}

// Afterwards, an answer that has a run of its own can be tried out.
static bool takes_taps(const Quiz *quiz) {
    return quiz->phase == QUIZ_ASKING || (quiz_shows_answer(quiz) && quiz->question.is_tried);
}

static void tap(Quiz *quiz, int answer) {
    if (quiz->phase == QUIZ_ASKING) {
        quiz->picked = answer;
    } else if (takes_taps(quiz)) {
        quiz_replay(quiz, answer);
    }
}

static bool has_verdict(const Quiz *quiz, int answer) {
    return quiz_shows_answer(quiz) && (answer == quiz->deal.answer || answer == quiz->picked);
}

static void draw_badge(Ui *ui, const Quiz *quiz, int answer, Vec2 at) {
    if (has_verdict(quiz, answer)) {
        const float side = px(ui, BADGE_SIDE);
        draw_disc(ui->draw, at, side / 2 + px(ui, 2), WHITE);
        draw_verdict(ui, box_around(at, side, side), answer == quiz->deal.answer);
    }
}

// One, unless the labels are too long for that.
static int rows_at(const View *view, const Quiz *quiz, float width) {
    const Ui *ui = view->ui;
    const int count = quiz->question.answer_count;
    float widest = 0;
    for (int i = 0; quiz->question.asking == ASK_CHOICE && i < count; i++) {
        const float label =
            text_width(ui, say_answer(view, quiz, i), strong(SIZE_SENTENCE, ALIGN_CENTRE));
        widest = max_float(widest, min_float(label + px(ui, 26), px(ui, LEAST_CHOICE_WIDTH)));
    }
    const int columns = widest > 0 ? max_int(1, floor_int(width / widest)) : count;
    return (count + columns - 1) / columns;
}

float answers_height(const View *view, const Quiz *quiz, float width) {
    const Ui *ui = view->ui;
    return (float)rows_at(view, quiz, width) * px(ui, ROW_HEIGHT + SIZE_GAP) - px(ui, SIZE_GAP);
}

static void show_button(const View *view, Quiz *quiz, int number, Box box) {
    Ui *ui = view->ui;
    const Question *question = &quiz->question;
    const int answer = quiz->deal.order[number];
    const Touch touch =
        ui_area(ui, ID_AT("answer", number), box, takes_taps(quiz) ? AREA_FOCUS : 0);
    const bool is_picked = answer == quiz->picked;
    MEAN(ui, ID_AT("answer", number), MEANS_BUTTON, .is_on = is_picked,
         .is_disabled = !takes_taps(quiz),
         .value =
             question->asking == ASK_PLACE ? say_cell(view, question->answers[answer].at) : NULL);
    const bool is_out = quiz->phase != QUIZ_ASKING && !is_picked && !has_verdict(quiz, answer);
    const Colour own =
        question->asking == ASK_PLACE ? PLACE_COLOURS[number] : question->answers[answer].colour;
    const Colour fill = colour_mix(own != 0 ? own : WHITE, PAPER, is_out ? 0.7f : 0);
    const bool is_lit = touch.hovered && takes_taps(quiz);
    const float corner = px(ui, SIZE_CORNER);
    draw_outlined(ui, box, corner, is_picked && own == 0 ? ACTION_TINT : fill,
                  is_lit ? ACTION : colour_mix(fill, INK, is_out ? 0.1f : 0.25f));
    if (is_picked) {
        draw_frame(ui->draw, box, corner, px(ui, 5), ACTION);
    }
    const float size = question->asking == ASK_CHOICE ? SIZE_SENTENCE : SIZE_HEADING + 2;
    text_in_box(ui, box_inset(box, px(ui, 9), px(ui, 5)), say_answer(view, quiz, answer),
                (TextStyle){size, is_out ? SOFT_INK : INK, true, ALIGN_CENTRE});
    draw_badge(ui, quiz, answer, vec(box.x1 - px(ui, 12), box.y0 + px(ui, 6)));
    if (touch.tapped) {
        tap(quiz, answer);
    }
}

static void show_step(const View *view, Quiz *quiz, Box box, int by) {
    const int last = quiz->question.answer_count - 1;
    const Button look = {
        .icon = by < 0 ? "icons/minus" : "icons/plus",
        .disabled = quiz->phase != QUIZ_ASKING,
        .name = say(view->words, by < 0 ? TRANSLATABLE("Less") : TRANSLATABLE("More"))};
    if (button(view->ui, ID_AT("answer step", by), box, look)) {
        quiz->picked = clamp_int(quiz->picked + by, 0, last);
    }
}

static void show_slider(const View *view, Quiz *quiz, Box box) {
    Ui *ui = view->ui;
    const float gap = px(ui, SIZE_GAP);
    const Box reading = box_cut_left(&box, px(ui, READING_WIDTH), gap);
    const bool is_set = quiz->picked != NO_PICK;
    draw_outlined(ui, reading, px(ui, SIZE_CORNER), ACTION_TINT, ACTION);
    text_in_box(ui, reading, is_set ? say_answer(view, quiz, quiz->picked) : "?",
                strong(SIZE_HEADING + 6, ALIGN_CENTRE));
    if (is_set) {
        draw_badge(ui, quiz, quiz->picked, vec(reading.x1 - px(ui, 12), reading.y0 + px(ui, 6)));
    }
    show_step(view, quiz, box_cut_left(&box, ui_target(ui), gap), -1);
    const Box plus = box_cut_right(&box, ui_target(ui), gap);
    float mark = (float)max_int(0, quiz->picked);
    const Slider look = {.high = (float)(quiz->question.answer_count - 1), .step = 1};
    const SliderResult result = slider(ui, ID("answer slider"), box, look, &mark);
    MEAN(ui, ID("answer slider"), .name = say(view->words, "Your answer"),
         .value = is_set ? say_answer(view, quiz, quiz->picked) : "?");
    if ((result.changed || result.settled) && quiz->phase == QUIZ_ASKING) {
        quiz->picked = round_int(mark);
    }
    show_step(view, quiz, plus, 1);
}

void answers_show(const View *view, Quiz *quiz, Box box) {
    const Ui *ui = view->ui;
    if (has_slider(&quiz->question)) {
        show_slider(view, quiz, box);
        return;
    }
    const int rows = rows_at(view, quiz, box_width(box));
    const int columns = (quiz->question.answer_count + rows - 1) / rows;
    for (int i = 0; i < quiz->question.answer_count; i++) {
        show_button(view, quiz, i,
                    box_rounded(box_grid_part(box, columns, rows, px(ui, SIZE_GAP), i)));
    }
}

static bool is_stood_on(const World *world, Vec2 place) {
    return (world->hero.is_present && vec_distance(world->hero.at, place) < ELBOW_ROOM) ||
           (world->monster_count > 0 && vec_distance(world->monsters[0].at, place) < ELBOW_ROOM);
}

// Once the run is on, a letter shrinks for whoever comes by. It never leaves its place.
static void show_place(const View *view, Quiz *quiz, const Camera *camera, int number) {
    Ui *ui = view->ui;
    const int answer = quiz->deal.order[number];
    const Vec2 cell = quiz->question.answers[answer].at;
    const Vec2 at = to_screen(camera, cell);
    const float reach = max_float(ui_target(ui), camera->cell * 1.2f);
    const Touch touch = ui_area(ui, ID_AT("place", number), box_around(at, reach, reach), 0);
    const bool is_open = quiz->phase == QUIZ_ASKING;
    const bool gives_way = !is_open && is_stood_on(lab_world(view->lab), cell);
    const float full = clamp_float(camera->cell * 0.4f, px(ui, 17), px(ui, 26));
    const float radius = full * (gives_way ? 0.62f : !is_open ? 0.85f : touch.hovered ? 1.12f : 1);
    if (is_open && answer == quiz->picked) {
        draw_disc(ui->draw, at, radius + px(ui, 11), WHITE);
        draw_disc(ui->draw, at, radius + px(ui, 8), ACTION);
    }
    ui_wipe_text_under(ui, box_around(at, 2 * radius, 2 * radius));
    draw_disc(ui->draw, at, radius + px(ui, 2.5f), NIGHT);
    draw_disc(ui->draw, at, radius, PLACE_COLOURS[number]);
    text_at(ui, at, say_answer(view, quiz, answer),
            strong(radius * 1.25f / ui->unit, ALIGN_CENTRE));
    draw_badge(ui, quiz, answer, vec_add(at, vec(radius + px(ui, 6), radius + px(ui, 2))));
    if (touch.tapped) {
        tap(quiz, answer);
    }
}

void places_show(const View *view, Quiz *quiz, const Camera *camera) {
    for (int i = 0; quiz->question.asking == ASK_PLACE && i < quiz->question.answer_count; i++) {
        show_place(view, quiz, camera, i);
    }
}
