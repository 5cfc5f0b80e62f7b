// The sheets that lie over a page: "More", the teacher's note, and the keys.
#pragma once

#include "app/app.h"

void panel_show(App *app);
