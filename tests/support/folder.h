// An empty working folder for one test.
#pragma once

#include "overwrite.h"

void folder_enter(void);
void folder_leave(void); // and removes it
void folder_put(const char *path, const char *text);
