// What works.c and listing.c share.
#pragma once

#include "app/saving/works.h"

#define BINNED ".deleted"

extern const char *const FOLDER_NAMES[FOLDER_COUNT];

Work *work_add(Works *works, Folder folder, const char *file_name); // has no text and no file yet
void work_set_text(Work *work, const char *text);
void work_set_name(Work *work, const char *name); // NULL takes its file from it
void work_drop(Works *works, int index);
