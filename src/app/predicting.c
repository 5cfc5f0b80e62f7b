#include "app/predicting.h"

#include "base/hash.h"
#include "views/predict/quiz_view.h"
#include "views/puzzle/solving.h"

static const char TOPIC[] = "prediction";

// Without the child's edits. NULL for a scene from outside the lessons.
static const Scene *lesson_page_of(const App *app) {
    const Bookmark place = library_find(app->library, app->lab.scene->id);
    return place.chapter ? place.chapter->pages[place.page] : NULL;
}

static bool has_prediction(const App *app) {
    return lesson_page_of(app) != NULL && prediction_file(lesson_page_of(app)) != NULL;
}

static void tell_problem(App *app, const Problem *problem) {
    notice_post(&app->ui, TOPIC, NOTICE_PROBLEM, say_problem(&app->words, problem));
}

void predicting_open(App *app, uint32_t seed) {
    Problem problem;
    notice_withdraw(&app->ui, TOPIC);
    ui_let_go(&app->ui, true);
    if (has_prediction(app) && !quiz_open(app_quiz(app), lesson_page_of(app), seed, &problem)) {
        tell_problem(app, &problem);
    }
    app->won_at = LONG_AGO;
    quiz_view_focus(&app->ui, app_quiz(app));
}

static void turn_page(App *app) {
    const Bookmark after = library_turn(app->library, app->place, 1);
    quiz_close(app_quiz(app));
    app_go(app, after);
    if (after.chapter == NULL) {
        app_open_panel(app, PANEL_MENU);
    }
}

void predicting_show(App *app, Box box, float seconds) {
    Ui *ui = &app->ui;
    Quiz *quiz = app_quiz(app);
    if (quiz_advance(quiz, seconds)) {
        app_award(app, app->lab.scene, MARK_PREDICTED, quiz->help);
        if (ui->comfort.has_sound) {
            sounds_ring(&app->sounds, CUE_WON);
        }
        app->won_at = ui->seconds;
    }
    const bool has_mark = app_mark(app, app->lab.scene, MARK_PREDICTED) != NOT_EARNED;
    const QuizWish wish = quiz_view_show(ui, &app->words, quiz, has_mark, box);
    Problem problem;
    if (wish == QUIZ_WANTS_OUT) {
        quiz_close(quiz);
    } else if (wish == QUIZ_WANTS_NEXT_PAGE) {
        turn_page(app);
    } else if (wish == QUIZ_WANTS_NEXT && !quiz_next(quiz, &problem)) {
        tell_problem(app, &problem);
    }
}

void marks_tell(App *app) {
    Earning *earning = earning_of(&app->lab);
    earning->has_prediction = has_prediction(app);
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        earning->marks[mark] = app_mark(app, app->lab.scene, mark);
    }
}

void marks_follow(App *app) {
    const bool has_won = lab_earns_star(&app->lab);
    const Help help = help_taken(&app->lab);
    if (has_won && !app->had_won) {
        app->won_at = app->lab.is_paused ? app->won_at : app->ui.seconds;
        app_award(app, app->lab.scene, MARK_STAR, help);
        if (lab_is_puzzle(&app->lab) && solving_is_within_par(&app->lab)) {
            app_award(app, app->lab.scene, MARK_PAR, help);
        }
    }
    app->had_won = has_won;

    // The moment of the tap is the seed, so that neighbours get different questions.
    Earning *earning = earning_of(&app->lab);
    if (earning->wants_quiz) {
        earning->wants_quiz = false;
        predicting_open(app, (uint32_t)hash_bytes(0, &app->ui.seconds, sizeof app->ui.seconds));
    }
}
