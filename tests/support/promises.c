#include "promises.h"

static void release(Promises *promises, int index) {
    promises->all[index] = promises->all[--promises->count];
}

static void note_work(Promises *promises, int window, Work *work) {
    const uint64_t fingerprint = fingerprint_of(work_outline(work)->top);
    bool is_promised = false;
    for (int i = promises->count - 1; i >= 0; i--) {
        Promise *promise = &promises->all[i];
        const bool is_same = promise->fingerprint == fingerprint;
        const bool is_own = promise->window == window && promise->work_id == work->id;
        if ((is_same && work->is_binned) || (is_own && !is_same)) {
            release(promises, i);
        } else {
            is_promised |= is_own;
        }
    }
    if (!is_promised && work->is_ours && work_is_saved(work) && !work->is_binned) {
        promises->all = memory_reserve(promises->all, &promises->capacity, promises->count + 1,
                                       sizeof(Promise));
        promises->all[promises->count++] = (Promise){window, work->id, fingerprint};
    }
}

void promises_note(Promises *promises, int window, App *app) {
    for (int i = 0; i < app->works.count; i++) {
        note_work(promises, window, app->works.all[i]);
    }
}

void promises_outlive(Promises *promises, int window) {
    for (int i = promises->count - 1; i >= 0; i--) {
        if (promises->all[i].window == window) {
            release(promises, i);
        }
    }
}

static const char *read_folder(const Storage *folder, const Library *library, Promises *promises,
                               bool is_kept[]) {
    static Problem problem;
    Arena arena = {0};
    const Names names = storage_list(folder, &arena);
    bool opens = true;
    for (int i = 0; opens && i < names.count; i++) {
        File file;
        opens = storage_read(folder, names_at(names, i), &arena, &file) == STORE_OK &&
                showing_read(library, &file, &arena, &problem).scene != NULL;
        const uint64_t fingerprint = opens ? fingerprint_of(outline_of(file.bytes, &arena).top) : 0;
        for (int each = 0; each < promises->count; each++) {
            is_kept[each] |= promises->all[each].fingerprint == fingerprint;
        }
    }
    arena_free(&arena);
    return opens ? NULL : problem.text;
}

const char *promises_check(Promises *promises, const Storage *storage, const Library *library) {
    Arena arena = {0};
    bool *is_kept = arena_zeroed(&arena, sizeof(bool) * (size_t)promises->count);
    const Storage folders[] = {storage_below(storage, "creations"),
                               storage_below(storage, "own-lessons")};
    const char *fault = NULL;
    for (int i = 0; fault == NULL && i < COUNT_OF(folders); i++) {
        fault = read_folder(&folders[i], library, promises, is_kept);
    }
    for (int i = 0; fault == NULL && i < promises->count; i++) {
        fault = is_kept[i] ? NULL : "what was shown as saved is gone";
        promises->kept++;
    }
    arena_free(&arena);
    return fault;
}
