// The program is closed and opened again, or is open twice.
#pragma once

#include "user.h"

User *user_starts(const char *folder); // as `monsterlab --save-dir folder` does
void user_reloads(User *user);         // as a browser's tab does
// A further window on the same save folder. Both share one screen, and take turns at it.
void window_opens_beside(User *window, const User *first);
void window_closes(User *window);

// The index of the widgets of the work with this title. Fails the test if there is none.
int card_of(User *user, const char *title);
void user_reaches(User *user, UiId id); // by keyboard, which scrolls to it; and presses it
