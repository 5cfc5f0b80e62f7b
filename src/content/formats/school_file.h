// What a school has set. docs/school-it.md describes the file.
#pragma once

#include "content/yaml/reader.h"

typedef struct {
    const char *language, *save_folder, *web_address; // may be NULL
    int save_folder_line;
    bool is_full_screen, saves_nothing, forbids_sound, forbids_quitting;
} SchoolSettings;

bool school_settings_read(const File *file, Names languages, Arena *arena, SchoolSettings *settings,
                          Problem *problem);
bool school_settings_are_in(const Node *top); // going by its keys
