// The screen of "Can you predict it?", which takes the place of its page.
#pragma once

#include "content/language/words.h"
#include "ui/ui.h"
#include "views/predict/quiz.h"

typedef enum { QUIZ_STAYS, QUIZ_WANTS_NEXT, QUIZ_WANTS_OUT, QUIZ_WANTS_NEXT_PAGE } QuizWish;

void quiz_view_focus(Ui *ui, const Quiz *quiz); // on the first thing to answer with
QuizWish quiz_view_show(Ui *ui, Words *words, Quiz *quiz, bool has_mark, Box box);
