// The bars of the shy monster's needs.
#pragma once

#include "views/view.h"

void needs_show_in_row(const View *view, Box box);
