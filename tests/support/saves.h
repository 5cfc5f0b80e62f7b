// Tests that work in an empty folder, and what they find in its "saves".
#pragma once

#include "base/names.h"
#include "check.h"

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, saves_enter, saves_leave)

int saves_enter(void **unused);
int saves_leave(void **unused);

const char *saved_text(const char *path); // such as "creations/cave.yaml"; fails the test without
void saves_put(const char *path, const char *text);
Names saved_in(const char *folder); // the names that end in .yaml
const char *downloaded(const char *name);
// Until it is called with false, no file can grow beyond a few bytes.
void disk_is_full(bool is_full);
