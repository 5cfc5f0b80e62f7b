// Looks over a finished frame for what a child could not read or hit.
#pragma once

#include "ui/ui.h"

typedef enum {
    FLAW_NONE,
    FLAW_MISFIT,       // a text is too long for its box, or runs off the screen
    FLAW_SMALL_TEXT,   // under 14 CSS pixels
    FLAW_OVERLAP,      // one text lies across another
    FLAW_SMALL_TARGET, // under 44 CSS pixels, after what its neighbours take from it
} FlawKind;

typedef struct {
    FlawKind kind;
    const char *text; // for a target, the name of its id; lasts until the next frame
} Flaw;

enum { MOST_FLAWS = 12 };

typedef struct {
    Flaw all[MOST_FLAWS]; // of the texts that are too long for their box, only the first
    int count;
} Flaws;

Flaws ui_flaws(const Ui *ui);
// From now on a text is no misfit if it fits in letters under the least size.
void ui_allow_small_print(Ui *ui);
