// A user whose window has lessons of its own, so that languages can come and go.
#pragma once

#include "builder.h"
#include "saves.h"
#include "stage_user.h"

#define TRANSLATING(test)                                                                          \
    cmocka_unit_test_setup_teardown(test, translator_enters, translator_leaves)

int translator_enters(void **unused);
int translator_leaves(void **unused);

// As `monsterlab --save-dir saves` does, on the first page. A window that is open closes first.
User *translator_starts(void);
const char *project_file(const char *name); // its path, until the next call
// Starts, and drops tests/languages/CODE.po on the window.
User *translator_with(const char *code);
const char *language_in_use(const User *user);
