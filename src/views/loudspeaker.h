// The small button that reads the texts beside it aloud, and stops that again.
#pragma once

#include "views/view.h"

float loudspeaker_width(const Ui *ui); // 0 where none is offered
// Reads all that was drawn since `ui_passage_start` gave `start`. It lies in the middle of `box`.
void loudspeaker_show(const View *view, UiId id, Box box, int start);
