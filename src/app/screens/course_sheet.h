// The sheet with the plan for four weeks, and the rubric for creations.
#pragma once

#include "ui/rows.h"

void course_describe(Rows *rows, void *data);
