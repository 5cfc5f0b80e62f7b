#include "platform/files.h"

#include "base/hash.h"
#include "platform/paths.h"
#include "platform/system.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_FOLDER = 12 };

// Goes by what arrives and not by the size that is claimed, because a pipe claims none.
static bool read_bytes(SDL_RWops *source, Arena *arena, File *file, Problem *problem) {
    enum { CHUNK = 64 * 1024 };
    char *bytes = NULL;
    int capacity = 0;
    size_t size = 0;
    SDL_ClearError();
    for (size_t got = 1; got > 0 && size <= FILE_MOST_BYTES; size += got) {
        bytes = memory_reserve(bytes, &capacity, (int)size + CHUNK, 1);
        got = SDL_RWread(source, bytes + size, 1, CHUNK);
    }
    bool is_read = true;
    if (size > FILE_MOST_BYTES) {
        is_read = problem_set(problem, file->path, 0,
                              TRANSLATABLE("this file is too large: the limit is {most} MB"),
                              WITH(NUMBER("most", FILE_MOST_BYTES / (1024 * 1024))));
    } else if (*SDL_GetError() != '\0') {
        is_read =
            problem_set(problem, file->path, 0, TRANSLATABLE("cannot read this file: {reason}"),
                        WITH(TEXT("reason", SDL_GetError())));
    } else {
        file->bytes = arena_copy(arena, bytes, size);
        file->size = size;
    }
    free(bytes);
    return is_read;
}

bool files_read(const char *path, Arena *arena, File *file, Problem *problem) {
    if (system_is_folder(path)) {
        return problem_set(problem, path, 0, TRANSLATABLE("this is a folder: name a file in it"),
                           NULL);
    }
    SDL_RWops *source = SDL_RWFromFile(path, "rb");
    if (source == NULL) {
        return problem_set(
            problem, path, 0,
            TRANSLATABLE("cannot open this file: check that it exists and that you may read it"),
            NULL);
    }
    const char *own_path = arena_copy(arena, path, strlen(path));
    *file = (File){.name = own_path, .path = own_path};
    const bool is_read = read_bytes(source, arena, file, problem);
    SDL_RWclose(source);
    return is_read;
}

bool files_write(const char *path, const void *bytes, size_t size, Problem *problem) {
    SDL_RWops *target = SDL_RWFromFile(path, "wb");
    const bool is_written = target != NULL && SDL_RWwrite(target, bytes, 1, size) == size;
    const bool is_closed = target != NULL && SDL_RWclose(target) == 0;
    return (is_written && is_closed) ||
           problem_set(
               problem, path, 0,
               "cannot write this file: check that the folder exists, can be written to and has room",
               NULL);
}

bool files_is_folder(const char *path) {
    return system_is_folder(path);
}

typedef struct {
    const char *name, *path;
    int depth;
} Entry;

typedef struct {
    Arena *arena;
    Problem *problem;
    File *files;
    int file_count, file_capacity;
    Entry *folders; // still to be looked into
    int folder_count, folder_capacity;
    Entry folder; // being looked into
    bool only_stamps, has_failed;
    uint64_t stamp;
} Gathering;

static void add_file(Gathering *all, File file) {
    all->files = memory_reserve(all->files, &all->file_capacity, all->file_count + 1, sizeof file);
    all->files[all->file_count++] = file;
}

static void put_file(Gathering *all, File file) {
    const File *same = file_find(&(FileSet){all->files, all->file_count}, file.name);
    if (same != NULL) {
        all->files[same - all->files] = file;
    } else {
        add_file(all, file);
    }
}

static void put_folder(Gathering *all, Entry folder) {
    all->folders =
        memory_reserve(all->folders, &all->folder_capacity, all->folder_count + 1, sizeof folder);
    all->folders[all->folder_count++] = folder;
}

static bool gather_file(Gathering *all, Entry entry) {
    File file = {0};
    if (!files_read(entry.path, all->arena, &file, all->problem)) {
        return false;
    }
    file.name = entry.name;
    put_file(all, file);
    return true;
}

// Hidden files, and the copies and locks that editors leave.
static bool is_left_over(const char *name) {
    return strchr(".#~", name[0]) != NULL || path_ends_with(name, "~");
}

static void gather_entry(void *context, const Listed *found) {
    Gathering *all = context;
    const bool is_wanted = found->is_folder || path_ends_with(found->name, ".po") ||
                           path_ends_with(found->name, ".pot") ||
                           path_ends_with(found->name, ".yaml");
    if (all->has_failed || !is_wanted || is_left_over(found->name)) {
        return;
    }
    const Entry entry = {path_below(all->arena, all->folder.name, found->name),
                         path_below(all->arena, all->folder.path, found->name),
                         all->folder.depth + 1};
    if (found->is_folder) {
        put_folder(all, entry);
    } else if (all->only_stamps) {
        // A sum, because the order of a listing may change.
        const uint64_t facts[] = {found->size, found->time};
        all->stamp += hash_bytes(hash_text(0, entry.name), facts, sizeof facts);
    } else {
        all->has_failed = !gather_file(all, entry);
    }
}

static bool gather_folder(Gathering *all, Entry folder) {
    if (folder.depth > DEEPEST_FOLDER) {
        return problem_set(
            all->problem, folder.path, 0,
            TRANSLATABLE("folders go more than {most} deep: does a link lead round in a circle?"),
            WITH(NUMBER("most", DEEPEST_FOLDER)));
    }
    all->folder = folder;
    if (!system_list(folder.path, gather_entry, all)) {
        return problem_set(
            all->problem, folder.path, 0,
            TRANSLATABLE(
                "cannot open this as a folder: check that it exists and that you may read it"),
            NULL);
    }
    return !all->has_failed;
}

const char *files_beside_program(const char *name, Arena *arena) {
    char *home = SDL_GetBasePath();
    const char *path = home == NULL ? NULL : path_below(arena, home, name);
    SDL_free(home);
    return path != NULL && system_exists(path) ? path : NULL;
}

const char *files_system_wide(const char *name, Arena *arena) {
    const char *folder = system_settings_folder(arena);
    const char *path = folder == NULL ? NULL : path_below(arena, folder, name);
    return path != NULL && system_exists(path) ? path : NULL;
}

const char *files_lessons_folder(const char *lessons, Arena *arena) {
    const char *beside = lessons != NULL ? NULL : files_beside_program("lessons", arena);
    return beside != NULL && system_is_folder(beside) ? beside : lessons;
}

static bool gather_lessons(Gathering *all, const char *lessons) {
    const char *top = files_lessons_folder(lessons, all->arena);
    bool is_fine = top == NULL || gather_folder(all, (Entry){"lessons", top, 0});
    while (is_fine && all->folder_count > 0) {
        is_fine = gather_folder(all, all->folders[--all->folder_count]);
    }
    free(all->folders);
    return is_fine;
}

uint64_t files_stamp(const char *lessons) {
    Arena arena = {0};
    Problem problem;
    Gathering all = {.arena = &arena, .problem = &problem, .only_stamps = true};
    gather_lessons(&all, lessons);
    arena_free(&arena);
    return all.stamp;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const File *)a)->name, ((const File *)b)->name);
}

bool files_gather(const char *lessons, Arena *arena, FileSet *set, Problem *problem) {
    Gathering all = {.arena = arena, .problem = problem};
    for (int i = 0; i < built_in_data.count; i++) {
        add_file(&all, built_in_data.files[i]);
    }
    const bool is_fine = gather_lessons(&all, lessons);
    File *files = arena_zeroed(arena, (size_t)all.file_count * sizeof *files);
    for (int i = 0; i < all.file_count; i++) {
        files[i] = all.files[i];
    }
    qsort(files, (size_t)all.file_count, sizeof *files, by_name);
    *set = (FileSet){files, all.file_count};
    free(all.files);
    return is_fine;
}

// Whether `code`, up to the first of its `ends`, is the same as the start of `locale`.
static bool begins_alike(const char *code, const char *ends, const char *locale, size_t length) {
    return strcspn(code, ends) == length && SDL_strncasecmp(code, locale, length) == 0;
}

// For a locale such as "pt_BR.UTF-8": the code pt_BR, or else pt, or else pt_PT.
static int language_for(Names codes, const char *locale) {
    const size_t with_country = strcspn(locale, ".@:");
    const size_t without = strcspn(locale, "_.@:");
    int best = -1;
    int best_score = 0;
    for (int i = 0; i < codes.count; i++) {
        const char *code = names_at(codes, i);
        const int score = 2 * begins_alike(code, "", locale, with_country) +
                          begins_alike(code, "", locale, without) +
                          begins_alike(code, "_", locale, without);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}

// Colons part the locales in the list, which may be NULL.
static int language_in_list(Names codes, const char *list) {
    int language = -1;
    while (language < 0 && list != NULL) {
        language = language_for(codes, list);
        const char *colon = strchr(list, ':');
        list = colon == NULL ? NULL : colon + 1;
    }
    return language;
}

static int language_of_system(Names codes) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    int language = -1;
    for (const SDL_Locale *at = locales; language < 0 && at != NULL && at->language != NULL; at++) {
        char locale[32];
        snprintf(locale, sizeof locale, "%s_%s", at->language, at->country ? at->country : "");
        language = language_for(codes, locale);
    }
    SDL_free(locales);
    return language;
}

// SDL alone would ignore LC_ALL, and rank LANG above LANGUAGE.
int files_preferred_language(Names codes) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *list = SDL_getenv(VARIABLES[i]);
        const int language = language_in_list(codes, list);
        const bool wants_none = language_in_list(NAMES("C", "POSIX"), list) >= 0;
        if (language >= 0 || wants_none) {
            return language;
        }
    }
    return language_of_system(codes);
}
