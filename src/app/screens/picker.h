// A teacher's own lessons: picking and ordering pages, and the saved ones in the menu.
#pragma once

#include "app/app.h"
#include "ui/rows.h"

void picker_list_files(App *app); // looks into the save folder again
void picker_free(Picker *picker);

void picker_show(App *app, Box box);
void own_lessons_describe(Rows *rows, void *data); // `data` is the App
