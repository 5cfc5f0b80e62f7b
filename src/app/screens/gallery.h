// The gallery: the user's creations and lessons, the examples, and the bin.
#pragma once

#include "app/app.h"
#include "ui/rows.h"

void gallery_show(App *app, Box box);
void gallery_close(App *app);
void empty_bin_describe(Rows *rows, void *data); // the question before; `data` is the App
