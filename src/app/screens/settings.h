// The rows of the settings sheet.
#pragma once

#include "ui/rows.h"

// `data` is the App.
void settings_describe(Rows *rows, void *data);
void new_class_describe(Rows *rows, void *data); // the question before
