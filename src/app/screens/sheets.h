// The sheets that lie over a page: "More", the teacher's note, settings, keys and text sources.
#pragma once

#include "app/app.h"

void sheet_show(App *app); // does nothing unless the open panel is a sheet
