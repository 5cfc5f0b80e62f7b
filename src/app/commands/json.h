// Values for JSON on standard output.
#pragma once

#include "base/vec.h"

void json_print_text(const char *text);
void json_print_number(double number); // to four places, with no trailing zeros
void json_print_point(Vec2 point);
