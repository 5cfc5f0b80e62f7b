// The live state diagram, drawn from the brain's table, with the reasons below it.
#pragma once

#include "views/view.h"

void diagram_show(const View *view, Box box);
