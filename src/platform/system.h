// What differs between systems. The build takes posix/ or windows/ together with desktop/, or else
// web/, where the files below are entries in localStorage. Paths are UTF-8.
#pragma once

#include "platform/storage.h"

typedef struct {
    const char *name;
    bool is_folder;
    uint64_t size, time; // one of them changes whenever the file does
} Listed;

bool system_is_folder(const char *path);
bool system_exists(const char *path);
// False if the folder cannot be opened. An entry lasts for one call of `visit`.
bool system_list(const char *folder, void (*visit)(void *context, const Listed *entry),
                 void *context);

StoreResult system_read(const char *path, Arena *arena, File *file);
// In one step, by way of the file `draft` where the system needs one.
StoreResult system_replace(const char *path, const char *text, const char *draft);
StoreResult system_move(const char *from, const char *to); // replaces in one step
StoreResult system_remove(const char *path);
StoreResult system_make_folder(const char *path); // STORE_TAKEN if it is there

// Waits for other programs that hold the lock. The system frees it if this one is killed.
StoreResult system_lock(const char *path, intptr_t *lock);
void system_unlock(intptr_t lock);

const char *system_own_folder(Arena *arena);      // for the user's files, or NULL
const char *system_settings_folder(Arena *arena); // for all users' settings, or NULL

// Only on the desktop.
StoreResult system_write(const char *path, const char *bytes,
                         size_t size);      // and waits until it is on the disk
const char *system_downloads(Arena *arena); // where the user has put that folder, or NULL
void system_show_keyboard(bool is_shown);   // on the screen, where SDL does not see to it
const char *system_home(Arena *arena);      // or NULL
bool system_open(const char *path);         // with the program that is set for its kind
