// The sheet on which a child names and colours the companion of the puzzles.
#pragma once

#include "ui/rows.h"

void companion_describe(Rows *rows, void *data); // `data` is the App
