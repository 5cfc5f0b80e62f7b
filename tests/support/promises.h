// What the program has shown as saved, and must be able to open again unless it was deleted or
// changed on purpose.
#pragma once

#include "app/app.h"

typedef struct {
    int window, work_id;
    uint64_t fingerprint;
} Promise;

typedef struct {
    Promise *all;
    int count, capacity;
    long kept; // how many were checked
} Promises;

void promises_note(Promises *promises, int window, App *app); // after each of its frames
// Once a window has closed, another may open its work and change it.
void promises_outlive(Promises *promises, int window);
// Reads the save folder itself, and returns what is wrong, or NULL. All windows have had their
// look.
const char *promises_check(Promises *promises, const Storage *storage, const Library *library);
