// Offers the chosen monster as a Scratch project and as a Python program.
#pragma once

#include "content/export/export.h"
#include "views/view.h"

// For the app, which saves the file and clears this.
typedef struct {
    bool is_made;
    ExportKind kind;
} ExportWish;

ExportWish *export_wish(Lab *lab);
Exported chosen_for_export(const Lab *lab);
void take_along_show(const View *view, Box box);
