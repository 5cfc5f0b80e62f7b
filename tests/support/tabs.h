// A user in a browser's tab, which has an address.
#pragma once

#include "windows.h"

#define SITE "https://school.example/lab.html"

User *user_opens(const char *folder, const char *address); // in a new tab
void user_reloads_tab(User *user);
// As Back or Forward does, or the address bar if `entry` has no note.
void user_goes_to(User *user, Address entry);
Address user_entry(User *user); // a copy of the tab's address, which lasts as long as the library
const char *user_clipboard(User *user);
