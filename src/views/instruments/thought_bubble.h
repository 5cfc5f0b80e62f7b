// The shy monster from close by, with what it would say if it could.
#pragma once

#include "views/view.h"

void thought_bubble_show(const View *view, Box box); // it is left out where `box` is too low
