// The part of works.h that follows the storage, which other windows and people change too.
// Shown: in the message area, after a tap on a card of the gallery.
#include "app/saving/work_list.h"
#include "base/buffer.h"
#include "base/strings.h"
#include "content/file_text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *text; // NULL if it cannot be read
    uint64_t version; // of its bytes
    bool is_taken;    // by a work
} Entry;

typedef struct {
    Arena arena;
    Entry *all; // sorted by name
    int count;
} Entries;

static Entry read_or_complain(const Storage *storage, const char *name, Arena *arena,
                              Problem *problem) {
    File file;
    if (storage_read(storage, name, arena, &file) != STORE_OK) {
        return (Entry){.name = name};
    }
    file.path = name;
    return (Entry){name, file_text(&file, NULL, arena, problem),
                   .version = storage_version(file.bytes)};
}

static Entry read_entry(const Storage *storage, const char *name, Arena *arena) {
    Problem ignored;
    return read_or_complain(storage, name, arena, &ignored);
}

void works_why_unreadable(const Works *works, const Work *work, Problem *problem) {
    Arena arena = {0};
    problem_set(problem, work->name, 0, TRANSLATABLE("This file cannot be read."), NULL);
    read_or_complain(&works->folders[work->folder].storage, work->name, &arena, problem);
    arena_free(&arena);
}

static Entries read_entries(WorkFolder *folder) {
    Entries entries = {0};
    arena_free(&folder->arena);
    const Names names = storage_list(&folder->storage, &folder->arena);
    const char **skipped = arena_zeroed(&folder->arena, sizeof *skipped * (size_t)names.count);
    entries.all = arena_zeroed(&entries.arena, sizeof(Entry) * (size_t)names.count);
    for (int i = 0; i < names.count; i++) {
        const char *name = names_at(names, i);
        if (yaml_ending_length(name) > 0 || has_ending(name, BINNED)) {
            entries.all[entries.count++] = read_entry(&folder->storage, name, &entries.arena);
        } else {
            skipped[i - entries.count] = name;
        }
    }
    folder->skipped = NAMES_IN(skipped, names.count - entries.count);
    return entries;
}

static int by_name(const void *name, const void *entry) {
    return strcmp(name, ((const Entry *)entry)->name);
}

static Entry *entry_named(const Entries *entries, const char *name) {
    return name ? bsearch(name, entries->all, (size_t)entries->count, sizeof(Entry), by_name)
                : NULL;
}

static void take_file(Work *work, Entry *entry) {
    entry->is_taken = true;
    work_set_name(work, entry->name);
    work->is_binned = has_ending(entry->name, BINNED);
}

static void take_text(Work *work, Entry *entry) {
    take_file(work, entry);
    work_set_text(work, entry->text);
    work->saved = work->in_lessons = work->version;
    work->on_disk = entry->version;
}

static bool differs_only_in_title(Work *work, Entry *entry, Arena *arena) {
    const Node *top = work_outline(work)->top;
    return top != NULL && entry->text != NULL && work_is_saved(work) &&
           fingerprint_of(outline_of(entry->text, arena).top) == fingerprint_of(top);
}

// For a work whose file is gone or holds another text. False if it is to be forgotten.
static bool find_again(Works *works, Work *work, Entries *entries) {
    for (Entry *entry = entries->all; entry < entries->all + entries->count; entry++) {
        if (!entry->is_taken && entry->version == work->on_disk) {
            take_file(work, entry);
            return true;
        }
    }
    for (Entry *entry = entries->all; entry < entries->all + entries->count; entry++) {
        if (!entry->is_taken && differs_only_in_title(work, entry, &entries->arena)) {
            take_text(work, entry);
            return true;
        }
    }
    if (!work->is_binned && (work->is_ours || !work_is_saved(work))) {
        work_set_name(work, NULL);
        works->changes++;
        works->copied = entries->count > 0 ? COPY_OTHER_WINDOW : works->copied;
        return true;
    }
    Entry *namesake = entry_named(entries, work->name);
    if (namesake != NULL && !namesake->is_taken) {
        take_text(work, namesake);
        return true;
    }
    return false;
}

static void match(Works *works, Folder folder, Entries *entries) {
    bool *is_lost = arena_zeroed(&entries->arena, sizeof(bool) * (size_t)works->count);
    for (int i = 0; i < works->count; i++) {
        const Work *work = works->all[i];
        if (work->folder == folder && work->name != NULL) {
            Entry *entry = entry_named(entries, work->name);
            is_lost[i] = entry == NULL || entry->version != work->on_disk;
            if (!is_lost[i]) {
                entry->is_taken = true;
            }
        }
    }
    for (int i = works->count - 1; i >= 0; i--) {
        if (is_lost[i] && !find_again(works, works->all[i], entries)) {
            work_drop(works, i);
        }
    }
    for (Entry *entry = entries->all; entry < entries->all + entries->count; entry++) {
        if (!entry->is_taken) {
            take_text(work_add(works, folder, entry->name), entry);
        }
    }
}

void works_list(Works *works, Folder folder) {
    WorkFolder *listed = &works->folders[folder];
    const uint64_t stamp = storage_stamp(&listed->storage);
    if (!listed->is_listed || stamp != listed->stamp) {
        listed->is_listed = true;
        listed->stamp = stamp;
        Entries entries = read_entries(listed);
        match(works, folder, &entries);
        arena_free(&entries.arena);
    }
}

void works_list_all(Works *works) {
    for (Folder folder = 0; folder < FOLDER_COUNT; folder++) {
        works_list(works, folder);
    }
}

void works_guard(Works *works) {
    Arena arena = {0};
    bool has_changed = false;
    for (int i = 0; i < works->count && !has_changed; i++) {
        const Work *work = works->all[i];
        WorkFolder *folder = &works->folders[work->folder];
        has_changed = work->is_ours && work->name != NULL &&
                      read_entry(&folder->storage, work->name, &arena).version != work->on_disk;
        folder->is_listed &= !has_changed;
    }
    arena_free(&arena);
    if (has_changed) {
        works_list_all(works);
    }
}

const char *work_address(const Work *work, Arena *arena) {
    if (work == NULL || work->name == NULL) {
        return NULL;
    }
    Buffer address = {0};
    buffer_print(&address, "%s/%s", FOLDER_NAMES[work->folder], work->name);
    return buffer_finish(&address, arena);
}

static Work *fetch_from(Works *works, Folder folder, const char *name) {
    for (int i = 0; i < works->count; i++) {
        Work *work = works->all[i];
        if (work->folder == folder && work->name != NULL && strcmp(work->name, name) == 0) {
            return work;
        }
    }
    Arena arena = {0};
    Entry entry = read_entry(&works->folders[folder].storage, name, &arena);
    Work *work = entry.text ? work_add(works, folder, name) : NULL;
    if (work != NULL) {
        take_text(work, &entry);
    }
    arena_free(&arena);
    return work;
}

Work *works_fetch(Works *works, const char *address) {
    for (Folder folder = 0; folder < FOLDER_COUNT; folder++) {
        const size_t length = strlen(FOLDER_NAMES[folder]);
        if (starts_with(address, FOLDER_NAMES[folder]) && address[length] == '/') {
            return fetch_from(works, folder, address + length + 1);
        }
    }
    return NULL;
}
