// Passes what a frame means on to the system's voice and to a screen reader.
#pragma once

#include "app/app.h"

void narrator_frame(App *app); // after the frame has been described
void narrator_close(App *app);
