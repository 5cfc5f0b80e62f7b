// The sheet "Hand out and print".
#pragma once

#include "app/app.h"
#include "ui/rows.h"

void hand_out_open(App *app, Handed what);      // with HAND_NOTHING, it first asks what
void hand_out_describe(Rows *rows, void *data); // `data` is the App
// The buttons that hand out the page that is shown, or what it belongs to.
void hand_out_describe_page(Rows *rows, App *app);
