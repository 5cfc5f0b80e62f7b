// What a school has set. docs/school-it.md describes the file.
#pragma once

#include "base/file.h"
#include "base/problem.h"

typedef struct {
    const char *language, *save_folder; // may be NULL
    int language_line;
    bool is_full_screen, saves_nothing, forbids_sound, forbids_quitting;
} SchoolSettings;

bool school_settings_read(const File *file, Arena *arena, SchoolSettings *settings,
                          Problem *problem);
