// Sums such as `round(base * (1 + share))`, with + - * /, brackets, and round, sin and cos.
#pragma once

#include <stdbool.h>

// Gives the value of a name, or false if it knows no such name.
typedef bool FormulaNames(const void *data, const char *name, double *value);

// False if `text` is no sum, or has an unknown name. Angles are in degrees. After a division by 0
// the value is not finite.
bool formula_value(const char *text, FormulaNames *names, const void *data, double *value);
