// A question's scene, to be looked at and not played with.
#pragma once

#include "views/predict/quiz.h"
#include "views/view.h"

void quiz_scene_show(const View *view, Quiz *quiz, Box box);

// The instrument that the question names, while it may be seen.
bool quiz_has_instrument(const Quiz *quiz);
void quiz_instrument_show(const View *view, Box box);
