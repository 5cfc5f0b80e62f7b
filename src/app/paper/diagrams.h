// A brain on paper: that of the chosen monster in the lab's scene.
#pragma once

#include "app/paper/printer.h"

typedef enum {
    DIAGRAM_SMALL,  // half a sheet wide, and flat enough for three cards on a sheet
    DIAGRAM_NARROW, // half a sheet wide
    DIAGRAM_WIDE,
} DiagramWidth;

// The states that the diagram's arrows lead to.
StateSet exits_of(const BrainFile *brain, int from);
const char *say_sources(const View *view, const Rule *rule); // the states that it leads from

// Each arrow has the numbers of its rules, and their conditions too if there is room for all.
// Returns whether there was. The states that `blanks` lists, if any, show a letter for their name.
bool print_arrows(Printer *printer, const Exercise *blanks, DiagramWidth width);
// The same, with the conditions below it if they are not on it.
void print_diagram(Printer *printer, const Exercise *blanks, DiagramWidth width);
