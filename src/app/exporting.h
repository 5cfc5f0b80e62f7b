// Saves the monster that a child wants to take along to Scratch or Python.
#pragma once

#include "app/app.h"

void exporting_frame(App *app);
