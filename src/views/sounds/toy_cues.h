// A toy reports no events, so what there is to hear is read off its values.
#pragma once

#include "sim/toy.h"
#include "views/sounds/cues.h"

CueSet toy_cues(const Toy *before, const Toy *now);
