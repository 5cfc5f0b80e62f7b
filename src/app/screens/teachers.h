// The teacher's place in the menu: handing out, printing, and what was handed in.
#pragma once

#include "app/app.h"

void teachers_show(App *app, Box box);
