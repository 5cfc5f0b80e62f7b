// Creations on their way to and from their files. Nothing here overwrites or removes a text that
// this window did not write or read last, and what cannot be saved is held until the window closes.
#pragma once

#include "content/edits/creation.h"
#include "platform/storage.h"

#define CREATIONS_FOLDER "creations"

// A creation as the gallery lists it.
typedef struct {
    File file; // has no bytes if it cannot be read
    int held;  // its place among those that are not saved, or -1
    bool is_deleted;
} Shelved;

typedef struct {
    char *text;
    bool is_deleted;
} Held;

typedef struct {
    Storage folder;
    StoreResult trouble; // of the last try to write
    // About the open creation:
    char name[STORAGE_LONGEST_NAME + 1]; // empty until it has a file
    uint64_t on_disk;                    // the version in that file
    uint64_t settled;                    // a version that needs no saving
    uint64_t named_after;                // the version of its title that the name comes from
    Held *held;
    int held_count, held_capacity;
} Shelf;

void shelf_free(Shelf *shelf);
// The open creation is another one from now on. `file` is the one that it may overwrite, or NULL.
void shelf_begin(Shelf *shelf, const Version *now, const File *file);
bool shelf_has_work(const Shelf *shelf, const Version *now);
bool shelf_has_unsaved(const Shelf *shelf, const Version *now); // that, or what is held
// Returns true if another window had changed the file, so that this went into a new one.
bool shelf_save(Shelf *shelf, const Version *now);
void shelf_rename(Shelf *shelf, const Version *now); // after its title, if that has changed
void shelf_hold(Shelf *shelf, const char *text);
void shelf_save_held(Shelf *shelf);

File shelf_unsaved_file(const char *text, Arena *arena);         // a copy that has no name
int shelf_list(const Shelf *shelf, Arena *arena, Shelved **all); // returns how many
const File *shelf_find(const Shelf *shelf, const char *text, Arena *arena); // its file, or NULL
void shelf_take_held(Shelf *shelf, int held);
// A deleted file only gets another ending, so it can always be brought back.
StoreResult shelf_set_deleted(Shelf *shelf, const Shelved *shelved, bool is_deleted);
