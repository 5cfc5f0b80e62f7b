// The user's own files: a folder on the desktop, localStorage in a browser. Every change is atomic
// and durable, so one that fails or is cut short leaves what was there. They hold UTF-8 text.
#pragma once

#include "base/file.h"
#include "base/names.h"

#include <stdint.h>
#include <string.h>

enum { STORAGE_LONGEST_NAME = 120, STORAGE_LONGEST_PATH = 2048 }; // in bytes

typedef enum {
    STORE_OK,
    STORE_OFF,       // there is no folder: "save nothing" was chosen, or the user has no home
    STORE_READ_ONLY, // no permission, or the browser refuses storage
    STORE_FULL,
    STORE_TAKEN,     // the name is in use
    STORE_CHANGED,   // another window has written the file in the meantime
    STORE_MISSING,   // there is no such file
    STORE_BAD_NAME,  // see `storage_safe_name`
    STORE_TOO_LARGE, // more than FILE_MOST_BYTES, so it could not be read again
    STORE_FAILED,    // for any other reason
} StoreResult;

// A plain value with nothing to free. All zero saves nothing.
typedef struct {
    char folder[STORAGE_LONGEST_PATH];
} Storage;

Storage storage_usual(void);            // where the system keeps such files for this user
Storage storage_in(const char *folder); // which is made when first written to
Storage storage_below(const Storage *storage, const char *name); // a folder within it
uint32_t storage_account(void); // tells apart users who share a folder; 0 in a browser

// Tries out a write, to say beforehand whether anything will be kept.
StoreResult storage_check(const Storage *storage);

// A file name that every system takes, from whatever a child typed: "a/b?" gives "a-b-.yaml".
const char *storage_safe_name(const char *title, const char *ending, Arena *arena);

// Every file but the hidden ones, sorted. A name that came from elsewhere, such as "who?.yaml" or
// one longer than STORAGE_LONGEST_NAME, can be used for as long as its file is there.
Names storage_list(const Storage *storage, Arena *arena);
uint64_t storage_stamp(const Storage *storage); // changes with any listed file, and reads none
StoreResult storage_read(const Storage *storage, const char *name, Arena *arena, File *file);

StoreResult storage_create(const Storage *storage, const char *name, const char *text); // if new
// Only if the file is gone, or still holds the text that has this `storage_version`.
StoreResult storage_update(const Storage *storage, const char *name, const char *text,
                           uint64_t version);
uint64_t storage_version(const char *text);

// These two work in a full storage as well.
StoreResult storage_rename(const Storage *storage, const char *from, const char *to); // if new
StoreResult storage_remove(const Storage *storage, const char *name,
                           uint64_t version); // if unchanged

// Hands a file to the user: a download in a browser, and on the desktop a new file in their
// Downloads folder, or else in their home. `where` is its path, or just the name for a download,
// of which a page never learns whether it arrived.
StoreResult storage_hand_over_bytes(const char *name, const char *bytes, size_t size, Arena *arena,
                                    const char **where);

static inline StoreResult storage_hand_over(const char *name, const char *text, Arena *arena,
                                            const char **where) {
    return storage_hand_over_bytes(name, text, strlen(text), arena, where);
}

// Shows the system's file picker; each chosen file comes as an INPUT_DROP. Linux has none, so there
// it returns false.
bool storage_ask_for_file(void);
