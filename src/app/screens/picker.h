// Where a teacher picks and orders the pages of a lesson, which is `App.draft`.
#pragma once

#include "app/app.h"

void picker_show(App *app, Box box);
void picker_close(App *app);
