#include "app/saving/shelf.h"

#include "platform/paths.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEPT ".yaml"
#define DELETED ".deleted"

enum { MOST_OF_ONE_NAME = 9999 };

void shelf_free(Shelf *shelf) {
    while (shelf->held_count > 0) {
        shelf_take_held(shelf, 0);
    }
    free(shelf->held);
}

static const char *title_in(const Node *top) {
    const Node *title = node_get(node_get(top, "page"), "title");
    return title ? title->text : "creation";
}

void shelf_begin(Shelf *shelf, const Version *now, const File *file) {
    snprintf(shelf->name, sizeof shelf->name, "%s", file ? file->name : "");
    shelf->on_disk = file ? storage_version(file->bytes) : 0;
    shelf->settled = storage_version(now->text);
    shelf->named_after = storage_version(title_in(&now->tree));
}

bool shelf_has_work(const Shelf *shelf, const Version *now) {
    return storage_version(now->text) != shelf->settled;
}

bool shelf_has_unsaved(const Shelf *shelf, const Version *now) {
    bool has_any = shelf_has_work(shelf, now);
    for (int i = 0; i < shelf->held_count; i++) {
        has_any |= !shelf->held[i].is_deleted;
    }
    return has_any;
}

// What is to get a name that is still free: a new text, or else the file `from`.
typedef struct {
    const char *text, *from;
} Lodger;

// Tries "title.yaml", "title 2.yaml" and so on. `name` changes only if that works.
static StoreResult lodge(const Shelf *shelf, Lodger lodger, const char *title, const char *ending,
                         char name[STORAGE_LONGEST_NAME + 1]) {
    StoreResult result = STORE_TAKEN;
    for (int number = 1; result == STORE_TAKEN && number <= MOST_OF_ONE_NAME; number++) {
        Arena arena = {0};
        char end[32];
        snprintf(end, sizeof end, " %d%s", number, ending);
        const char *free_name = storage_safe_name(title, number > 1 ? end : ending, &arena);
        result = lodger.text ? storage_create(&shelf->folder, free_name, lodger.text)
                             : storage_rename(&shelf->folder, lodger.from, free_name);
        if (result == STORE_OK) {
            snprintf(name, STORAGE_LONGEST_NAME + 1, "%s", free_name);
        }
        arena_free(&arena);
    }
    return result;
}

bool shelf_save(Shelf *shelf, const Version *now) {
    const bool has_file = shelf->name[0] != '\0';
    shelf->trouble = has_file
                         ? storage_update(&shelf->folder, shelf->name, now->text, shelf->on_disk)
                         : STORE_OK;
    const bool was_changed = shelf->trouble == STORE_CHANGED;
    if (!has_file || was_changed) {
        const char *title = title_in(&now->tree);
        shelf->trouble = lodge(shelf, (Lodger){.text = now->text}, title, KEPT, shelf->name);
        shelf->named_after = storage_version(title);
    }
    if (shelf->trouble == STORE_OK) {
        shelf->on_disk = shelf->settled = storage_version(now->text);
    }
    return was_changed && shelf->trouble == STORE_OK;
}

void shelf_rename(Shelf *shelf, const Version *now) {
    const char *title = title_in(&now->tree);
    if (shelf->name[0] != '\0' && shelf->named_after != storage_version(title)) {
        shelf->named_after = storage_version(title);
        lodge(shelf, (Lodger){.from = shelf->name}, title, KEPT, shelf->name);
    }
}

void shelf_hold(Shelf *shelf, const char *text) {
    const size_t size = strlen(text) + 1;
    shelf->held =
        memory_reserve(shelf->held, &shelf->held_capacity, shelf->held_count + 1, sizeof(Held));
    shelf->held[shelf->held_count++] = (Held){memcpy(memory_zeroed(size), text, size), false};
}

void shelf_take_held(Shelf *shelf, int held) {
    free(shelf->held[held].text);
    memmove(&shelf->held[held], &shelf->held[held + 1],
            sizeof(Held) * (size_t)(--shelf->held_count - held));
}

File shelf_unsaved_file(const char *text, Arena *arena) {
    const size_t size = strlen(text);
    return (File){"", "creation", arena_copy(arena, text, size), size};
}

void shelf_save_held(Shelf *shelf) {
    while (shelf->held_count > 0 && shelf->trouble == STORE_OK) {
        Arena arena = {0};
        Reader reader;
        Problem none;
        char name[STORAGE_LONGEST_NAME + 1];
        const File file = shelf_unsaved_file(shelf->held[0].text, &arena);
        shelf->trouble = lodge(shelf, (Lodger){.text = file.bytes},
                               title_in(read_document(&reader, &file, &arena, &none)),
                               shelf->held[0].is_deleted ? DELETED : KEPT, name);
        if (shelf->trouble == STORE_OK) {
            shelf_take_held(shelf, 0);
        }
        arena_free(&arena);
    }
}

int shelf_list(const Shelf *shelf, Arena *arena, Shelved **all) {
    const Names names = storage_list(&shelf->folder, arena);
    const char *const endings[] = {KEPT, DELETED};
    *all = arena_zeroed(arena, sizeof(Shelved) * (size_t)(shelf->held_count + names.count));
    int count = 0;
    for (int i = 0; i < shelf->held_count; i++) {
        (*all)[count++] =
            (Shelved){shelf_unsaved_file(shelf->held[i].text, arena), i, shelf->held[i].is_deleted};
    }
    for (int list = 0; list < COUNT_OF(endings); list++) {
        for (int i = 0; i < names.count; i++) {
            const char *name = names_at(names, i);
            if (!path_ends_with(name, endings[list])) {
                continue;
            }
            File file = {0};
            if (storage_read(&shelf->folder, name, arena, &file) != STORE_OK) {
                file = (File){.name = name, .path = name};
            }
            (*all)[count++] = (Shelved){file, -1, list == 1};
        }
    }
    return count;
}

const File *shelf_find(const Shelf *shelf, const char *text, Arena *arena) {
    Shelved *all = NULL;
    const int count = shelf_list(shelf, arena, &all);
    for (int i = 0; i < count; i++) {
        const File *file = &all[i].file;
        if (all[i].held < 0 && !all[i].is_deleted && file->bytes != NULL &&
            strcmp(file->bytes, text) == 0) {
            return file;
        }
    }
    return NULL;
}

StoreResult shelf_set_deleted(Shelf *shelf, const Shelved *shelved, bool is_deleted) {
    if (shelved->held >= 0) {
        shelf->held[shelved->held].is_deleted = is_deleted;
        return STORE_OK;
    }
    const char *from = shelved->file.name;
    char name[STORAGE_LONGEST_NAME + 1];
    snprintf(name, sizeof name, "%.*s", (int)(strrchr(from, '.') - from), from);
    return lodge(shelf, (Lodger){.from = from}, name, is_deleted ? DELETED : KEPT, name);
}
