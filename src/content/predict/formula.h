// Sums such as `7.5 + far * cos(angle + 90)`, with which a prediction places its scene.
#pragma once

#include "content/formats/terms.h"

// `constants` are of Constant. Angles are in degrees.
double read_formula(Reader *reader, const char *text, Names constants, int line);
