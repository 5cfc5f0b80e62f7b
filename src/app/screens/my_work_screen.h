// The screen "My work", and the sheet that asks about such a file.
#pragma once

#include "app/app.h"
#include "ui/rows.h"

void my_work_show(App *app, Box box);
void whose_work_describe(Rows *rows, void *data);
