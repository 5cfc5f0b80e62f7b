// The priority ladder, which stands in for the diagram of a brain that has one.
#pragma once

#include "views/view.h"

void ladder_show(const View *view, Box box);
