// Adds, changes and saves the works in the save folder.
#include "app/saving/work_list.h"

#include "base/strings.h"
#include "content/file_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OF_ONE_NAME = 9999 };

const char *const FOLDER_NAMES[FOLDER_COUNT] = {"creations", "own-lessons"};

void works_open(Works *works, const Storage *storage) {
    for (Folder folder = 0; folder < FOLDER_COUNT; folder++) {
        works->folders[folder].storage = storage_below(storage, FOLDER_NAMES[folder]);
        works->folders[folder].is_listed = false;
    }
}

void works_close(Works *works) {
    while (works->count > 0) {
        work_drop(works, works->count - 1);
    }
    free(works->all);
    for (Folder folder = 0; folder < FOLDER_COUNT; folder++) {
        arena_free(&works->folders[folder].arena);
    }
}

static void replace(char **own, const char *text) {
    char *old = *own;
    *own = text ? memory_copy_text(text) : NULL;
    free(old);
}

static void call_after(Work *work, const char *file_name) {
    replace(&work->called, file_name[0] != '\0' ? file_name : "creation");
    work->called[1 + strcspn(work->called + 1, ".")] = '\0';
}

Work *work_add(Works *works, Folder folder, const char *file_name) {
    Work *work = memory_zeroed(sizeof *work);
    *work = (Work){.id = ++works->last_id, .folder = folder};
    call_after(work, file_name);
    works->all = memory_reserve(works->all, &works->capacity, works->count + 1, sizeof(Work *));
    works->all[works->count++] = work;
    return work;
}

void work_set_text(Work *work, const char *text) {
    replace(&work->text, text);
    work->version = work->text ? storage_version(work->text) : 0;
    work->has_outline = false;
    work->title_to_say = NULL;
    arena_free(&work->arena);
}

void work_set_name(Work *work, const char *name) {
    replace(&work->name, name);
    if (work->name != NULL) {
        call_after(work, work->name);
    }
}

void work_drop(Works *works, int index) {
    Work *work = works->all[index];
    work_set_text(work, NULL);
    free(work->name);
    free(work->called);
    free(work);
    memmove(&works->all[index], &works->all[index + 1],
            sizeof(Work *) * (size_t)(--works->count - index));
}

static int by_id(const void *id, const void *work) {
    return *(const int *)id - (*(Work *const *)work)->id;
}

Work *works_find(const Works *works, int id) {
    Work *const *found =
        works->count ? bsearch(&id, works->all, (size_t)works->count, sizeof(Work *), by_id) : NULL;
    return found ? *found : NULL;
}

const Outline *work_outline(Work *work) {
    if (!work->has_outline) {
        work->outline = outline_of(work->text ? work->text : "", &work->arena);
        work->outline.is_lesson |= work->outline.top == NULL && work->folder == FOLDER_LESSONS;
        work->has_outline = true;
    }
    return &work->outline;
}

const char *work_title(Work *work) {
    const char *title = work_outline(work)->title;
    return title ? title : work->called;
}

File work_file(const Work *work) {
    const char *name = work->name ? work->name : work->called;
    return (File){name, name, work->text, work->text ? strlen(work->text) : 0};
}

bool work_is_saved(const Work *work) {
    return work->name != NULL && work->saved == work->version;
}

static bool needs_saving(const Work *work) {
    return !work_is_saved(work) && !work->is_binned;
}

bool works_has_unsaved(const Works *works) {
    bool has_any = false;
    for (int i = 0; i < works->count; i++) {
        has_any |= needs_saving(works->all[i]);
    }
    return has_any;
}

bool works_are_at_risk(const Works *works) {
    bool has_any = false;
    for (int i = 0; i < works->count; i++) {
        has_any |= needs_saving(works->all[i]) && works->all[i]->is_edited;
    }
    return has_any && works->trouble != STORE_OK;
}

bool works_has_title(Works *works, const char *title) {
    works_list_all(works);
    bool has_it = false;
    for (int i = 0; i < works->count && !has_it; i++) {
        has_it = same_name(work_title(works->all[i]), title);
    }
    return has_it;
}

static Work *add_text(Works *works, const char *file_name, const char *text) {
    Work *work = work_add(works, FOLDER_CREATIONS, file_name);
    work_set_text(work, text);
    work->folder = work_outline(work)->is_lesson ? FOLDER_LESSONS : FOLDER_CREATIONS;
    work->in_lessons = work->version;
    works->changes++;
    return work;
}

// Tries "title.yaml", "title 2.yaml" and so on: for a new file, or else as the new name of its
// file.
static StoreResult give_free_name(Works *works, Work *work, const char *title, bool is_binned) {
    const Storage *storage = &works->folders[work->folder].storage;
    const char *ending = is_binned ? BINNED : ".yaml";
    StoreResult result = STORE_TAKEN;
    Arena arena = {0};
    for (int number = 1; result == STORE_TAKEN && number <= MOST_OF_ONE_NAME; number++) {
        char numbered[32];
        snprintf(numbered, sizeof numbered, " %d%s", number, ending);
        const char *name = storage_safe_name(title, number > 1 ? numbered : ending, &arena);
        result = work->name ? storage_rename(storage, work->name, name)
                            : storage_create(storage, name, work->text);
        if (result == STORE_OK) {
            work_set_name(work, name);
        }
    }
    arena_free(&arena);
    return result;
}

static void overwrite(Works *works, Work *work, const char *text) {
    works->changes++;
    if (work->named_after == 0) {
        work->named_after = storage_version(work_title(work));
    }
    work_set_text(work, text);
}

static Work *held_unchanged(const Works *works, const WorkHold *hold) {
    Work *work = works_find(works, hold->id);
    return work != NULL && work->version == hold->version && !work->is_binned ? work : NULL;
}

static Work *work_with_text(const Works *works, const char *text) {
    const uint64_t version = storage_version(text);
    for (int i = 0; i < works->count; i++) {
        if (works->all[i]->version == version && !works->all[i]->is_binned) {
            return works->all[i];
        }
    }
    return NULL;
}

void works_bring(Works *works, WorkHold *hold, const File *file) {
    Arena arena = {0};
    Problem none;
    const char *text = file_text(file, NULL, &arena, &none);
    works_list_all(works);
    Work *work = work_with_text(works, text);
    Work *earlier = held_unchanged(works, hold);
    if (work == NULL && earlier != NULL && (earlier->is_ours || earlier->name == NULL)) {
        work = earlier;
        overwrite(works, work, text);
    }
    *hold = hold_of(work ? work : add_text(works, last_part_of(file->name), text));
    arena_free(&arena);
}

void works_change(Works *works, WorkHold *hold, const char *text) {
    Work *work = held_unchanged(works, hold);
    const bool is_typed = work != NULL && !work->is_edited && work_outline(work)->has_comments;
    if (work != NULL && !is_typed) {
        overwrite(works, work, text);
    } else {
        works->copied = is_typed ? COPY_TYPED_FILE : hold->id ? COPY_OTHER_WINDOW : works->copied;
        work = add_text(works, work ? work->called : "", text);
    }
    work->is_edited = true;
    *hold = hold_of(work);
}

static void update_stops(Works *works, Work *lesson, const Work *creation) {
    Arena arena = {0};
    LessonPlan plan = lesson_plan_in(work_outline(lesson)->top);
    bool has_changed = false;
    for (Stop *stop = plan.stops; stop < plan.stops + plan.count; stop++) {
        if (stop->scene != NULL && storage_version(stop->scene) == creation->in_lessons) {
            stop->scene = creation->text;
            has_changed = true;
        }
    }
    if (has_changed && !work_outline(lesson)->has_comments) {
        overwrite(works, lesson, lesson_plan_text(&plan, &arena));
    }
    arena_free(&arena);
}

// A lesson carries its creations whole, so it knows each one by its text.
static void pass_changes_to_lessons(Works *works) {
    for (int i = 0; i < works->count; i++) {
        Work *creation = works->all[i];
        if (creation->folder != FOLDER_CREATIONS || creation->in_lessons == creation->version) {
            continue;
        }
        works_list(works, FOLDER_LESSONS);
        for (int each = 0; each < works->count; each++) {
            if (works->all[each]->folder == FOLDER_LESSONS && !works->all[each]->is_binned) {
                update_stops(works, works->all[each], creation);
            }
        }
        creation->in_lessons = creation->version;
        i = -1; // listing may have moved the rest
    }
}

static StoreResult write_out(Works *works, Work *work) {
    const Storage *storage = &works->folders[work->folder].storage;
    StoreResult result = STORE_OK;
    if (work->name != NULL) {
        result = storage_update(storage, work->name, work->text, work->on_disk);
    }
    if (result == STORE_CHANGED) {
        work_set_name(work, NULL);
        works->copied = COPY_OTHER_WINDOW;
    }
    if (work->name == NULL) {
        result = give_free_name(works, work, work_title(work), false);
        work->named_after = 0;
    }
    if (result == STORE_OK) {
        work->saved = work->on_disk = work->version;
        work->is_ours = true;
    }
    return result;
}

void works_save(Works *works) {
    pass_changes_to_lessons(works);
    works->trouble = works_has_unsaved(works)
                         ? STORE_OK
                         : storage_check(&works->folders[FOLDER_CREATIONS].storage);
    for (int i = 0; i < works->count; i++) {
        const StoreResult result =
            needs_saving(works->all[i]) ? write_out(works, works->all[i]) : STORE_OK;
        works->trouble = result != STORE_OK ? result : works->trouble;
    }
}

void works_name_files(Works *works) {
    for (int i = 0; i < works->count; i++) {
        Work *work = works->all[i];
        if (work->named_after != 0 && work_is_saved(work)) {
            if (work->named_after != storage_version(work_title(work))) {
                give_free_name(works, work, work_title(work), work->is_binned);
            }
            work->named_after = 0;
        }
    }
}

StoreResult works_set_binned(Works *works, int id, bool is_binned) {
    works_list_all(works);
    Work *work = works_find(works, id);
    if (work == NULL || work->is_binned == is_binned) {
        return work ? STORE_OK : STORE_MISSING;
    }
    const StoreResult result =
        work->name ? give_free_name(works, work, work->called, is_binned) : STORE_OK;
    work->is_binned = result == STORE_OK ? is_binned : work->is_binned;
    works->changes++;
    return result;
}

// Only what this window has seen in the bin goes.
StoreResult works_empty_bin(Works *works) {
    StoreResult trouble = STORE_OK;
    for (int i = works->count - 1; i >= 0; i--) {
        const Work *work = works->all[i];
        const Storage *storage = &works->folders[work->folder].storage;
        if (!work->is_binned) {
            continue;
        }
        const StoreResult result =
            work->name ? storage_remove(storage, work->name, work->on_disk) : STORE_OK;
        if (result == STORE_OK || result == STORE_MISSING) {
            work_drop(works, i);
        } else {
            trouble = result;
        }
    }
    return trouble;
}
