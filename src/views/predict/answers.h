// What a child answers with: a row of buttons or a slider, and lettered places on the stage.
#pragma once

#include "views/predict/quiz.h"
#include "views/stage/camera.h"

const char *say_answer(const View *view, const Quiz *quiz, int answer);
const char *say_reason(const View *view, const Quiz *quiz); // for the right one, after its run

float answers_height(const View *view, const Quiz *quiz, float width);
void answers_show(const View *view, Quiz *quiz, Box box);
void places_show(const View *view, Quiz *quiz, const Camera *camera);
