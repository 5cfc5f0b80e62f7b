// The rows of the settings sheet.
#pragma once

#include "ui/rows.h"

void settings_describe(Rows *rows, void *data); // `data` is the App
