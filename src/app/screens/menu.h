// The chapter menu: tours and core chapters first, each with its picture and its pages.
#pragma once

#include "app/app.h"

void menu_show(App *app, Box box);
