// The open brain as Python that can be edited, with a palette of words below it.
#pragma once

#include "views/view.h"

// Takes what was typed since the last frame. It comes before anything else changes the brain.
void python_editor_take_typing(const View *view);
// A press within `card` does not end the typing.
void python_editor_show(const View *view, Box box, Box card);
