// A word for a colour, for those who do not see it.
#pragma once

#include "base/colour.h"
#include "content/language/words.h"

const char *say_colour_name(Words *words, Colour colour);
