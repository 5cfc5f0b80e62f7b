#include "views/predict/quiz.h"

#include "sim/senses.h"

#include <assert.h>

static const float LONGEST_FRAME = 0.1f;
static const float LONGEST_SHOWING = 6; // seconds
// A tap that was meant for the run just before must not skip its answer.
static const float READING_SECONDS = 0.4f;

static void drop_question(Quiz *quiz) {
    if (quiz->lab.history != NULL) {
        lab_close(&quiz->lab);
    }
    arena_free(&quiz->question_arena);
}

void quiz_close(Quiz *quiz) {
    drop_question(quiz);
    arena_free(&quiz->arena);
    *quiz = (Quiz){0};
}

static void enter_phase(Quiz *quiz, QuizPhase phase) {
    quiz->phase = phase;
    quiz->phase_seconds = 0;
    quiz->lab.between = 1;
}

// The moment of the question, as it is with that choice made.
static void set_stage(Quiz *quiz, int pick) {
    drop_question(quiz);
    Problem problem;
    const bool is_read = question_read(&quiz->prediction, quiz->deal.dice, pick,
                                       &quiz->question_arena, &quiz->question, &problem);
    assert(is_read); // dealing has read it
    (void)is_read;
    lab_open(&quiz->lab, &quiz->question.scene);
    playout_lead_in(&quiz->question, quiz->lab.history);
}

void quiz_ask(Quiz *quiz, Deal deal) {
    quiz->deal = deal;
    quiz->picked = NO_PICK;
    quiz->has_won = quiz->is_replay = quiz->shows_hint = false;
    set_stage(quiz, NO_PICK);
    enter_phase(quiz, QUIZ_ASKING);
}

bool quiz_next(Quiz *quiz, Problem *problem) {
    if (!deal_question(&quiz->prediction, random_next(&quiz->random), quiz->recent,
                       RECENT_QUESTIONS, &quiz->deal, problem)) {
        quiz_close(quiz);
        return false;
    }
    quiz->recent[quiz->asked++ % RECENT_QUESTIONS] = quiz->deal.fingerprint;
    if (quiz->has_won) {
        quiz->streak = 0;
        quiz->help = HELP_NONE;
    }
    quiz_ask(quiz, quiz->deal);
    return true;
}

bool quiz_open(Quiz *quiz, const Scene *page, uint32_t seed, Problem *problem) {
    quiz_close(quiz);
    *quiz = (Quiz){.is_open = true, .random = random_seeded(seed, 0), .help = HELP_NONE};
    if (!prediction_open(page, &quiz->arena, &quiz->prediction, problem)) {
        quiz_close(quiz);
        return false;
    }
    return quiz_next(quiz, problem);
}

// A monster that has noticed the hero looks all round, which would take in the wrong places too.
static void keep_asked_eyes(Quiz *quiz) {
    const World *world = lab_world(&quiz->lab);
    for (int i = 0; i < world->monster_count; i++) {
        quiz->asked_eyes[i] = senses_eyes(world, &world->monsters[i]);
    }
    quiz->lab.asked_eyes = quiz->asked_eyes;
}

static void begin_playout(Quiz *quiz, int answer) {
    const Question *question = &quiz->question;
    set_stage(quiz, question->asking == ASK_CHOICE && question->is_tried ? answer : NO_PICK);
    if (question->asking == ASK_PLACE && question->is_tried) {
        keep_asked_eyes(quiz);
    }
    quiz->playout = playout_begin(question, quiz->lab.history, answer);
}

// It is run through once unseen, to know how long it takes.
static void play(Quiz *quiz, int answer) {
    begin_playout(quiz, answer);
    while (playout_step(&quiz->playout, &quiz->question, quiz->lab.history)) {
    }
    const float length = seconds_of(quiz->playout.ends_at - quiz->playout.began_at);
    quiz->speed = max_float(1, length / LONGEST_SHOWING);
    begin_playout(quiz, answer);
    quiz->question.scene.page.overlays |= quiz->question.revealed;
    quiz->played = answer;
    enter_phase(quiz, QUIZ_PLAYING);
}

void quiz_take_hint(Quiz *quiz) {
    quiz->shows_hint = true;
    quiz->help = quiz->help == HELP_SHOWN ? HELP_SHOWN : HELP_HINT;
}

void quiz_commit(Quiz *quiz) {
    play(quiz, quiz->picked);
}

void quiz_show_me(Quiz *quiz) {
    quiz->picked = NO_PICK;
    quiz->help = HELP_SHOWN;
    play(quiz, quiz->deal.answer);
}

void quiz_replay(Quiz *quiz, int answer) {
    quiz->is_replay = true;
    play(quiz, answer);
}

bool quiz_has_just_ended(const Quiz *quiz) {
    return quiz->phase == QUIZ_ANSWERED && !quiz->is_replay &&
           quiz->phase_seconds < READING_SECONDS;
}

bool quiz_is_running(const Quiz *quiz) {
    return quiz->phase == QUIZ_PLAYING || quiz_has_just_ended(quiz);
}

static bool count_answer(Quiz *quiz) {
    quiz->streak = quiz_is_right(quiz) ? quiz->streak + 1 : 0;
    quiz->has_won = quiz->streak >= question_streak(&quiz->question);
    return quiz->has_won;
}

bool quiz_advance(Quiz *quiz, float seconds) {
    Lab *lab = &quiz->lab;
    quiz->phase_seconds += seconds;
    if (quiz->phase != QUIZ_PLAYING) {
        return false;
    }
    lab->between += min_float(seconds, LONGEST_FRAME) * quiz->speed * TICKS_PER_SECOND;
    while (lab->between > 1) {
        lab->between--;
        if (!playout_step(&quiz->playout, &quiz->question, lab->history)) {
            enter_phase(quiz, QUIZ_ANSWERED);
            return !quiz->is_replay && count_answer(quiz);
        }
    }
    return false;
}
