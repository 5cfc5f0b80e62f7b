// A knob is a term that can be set: a profile field, a setting or a toy's value.
#pragma once

#include "sim/world.h"

// A profile field reads as its level 1 value, because that is what is set.
double knob_value(const World *world, const Actor *monster, Term knob);
void knob_set(World *world, Stepper *stepper, Term knob, double value);

// The nearest mark of a slider, as the short decimal that a person would type for it.
double range_snap(Range range, double value);
