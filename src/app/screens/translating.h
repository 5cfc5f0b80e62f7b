// The sheet on which languages are picked, and a translator finds the template and the problems.
#pragma once

#include "ui/rows.h"

void translating_describe(Rows *rows, void *data); // the App
void remove_language_describe(Rows *rows, void *data);
