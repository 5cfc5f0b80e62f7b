// Lets the innermost open scroll window (see widgets.h) follow something that moves by itself.
#pragma once

#include "ui/ui.h"

// Glides to `part` whenever `occasion` is a new one, unless the user has just scrolled.
void scroll_follow(Ui *ui, Box part, uint64_t occasion);
