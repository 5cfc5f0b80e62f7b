// The marks of the open page: what has been earned, with how much help, and the way on to
// "Can you predict it?".
#pragma once

#include "views/predict/quiz.h"
#include "views/view.h"

typedef struct {
    Help marks[MARK_COUNT]; // as they are stored; the app keeps them up to date
    bool has_prediction;
    bool was_shown; // "Show me" has played since the page was opened
    bool wants_quiz;
    Quiz quiz;
} Earning;

Earning *earning_of(Lab *lab); // it lasts as long as the page is open
// What a star would count as now. Call it in every frame, so that it sees "Show me".
Help help_taken(Lab *lab);

// At the head of the challenge bar: the star, or once that is stored the way to the prediction.
void marks_show(const View *view, Box box);
// After a win it takes its room from the right of `room`.
void predict_button_show(const View *view, Box *room);
