#include "platform/files.h"

#include "base/hash.h"
#include "base/strings.h"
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
                              WITH(NUMBER("most", FILE_MOST_BYTES / (1024.0 * 1024))));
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

bool files_is_for_another_system(const char *path) {
    const bool has_drive = path[0] != '\0' && path[0] != '/' && path[1] == ':';
    return (has_drive || path[0] == '\\') && strcmp(SDL_GetPlatform(), "Windows") != 0;
}

typedef struct {
    Arena *arena;
    Problem *problem;
    Found *all;
    int count, capacity;
    Found folder; // being looked into
} Search;

// Hidden files, and the copies and locks that editors leave.
static bool is_left_over(const char *name) {
    return name[0] == '.' || starts_with(name, "~$") || has_ending(name, "~");
}

size_t po_ending_length(const char *name) {
    return has_ending(name, ".po")       ? strlen(".po")
           : has_ending(name, ".po.txt") ? strlen(".po.txt")
                                         : 0;
}

static void note_entry(void *context, const Listed *entry) {
    Search *search = context;
    if (!is_left_over(entry->name)) {
        search->all =
            memory_reserve(search->all, &search->capacity, search->count + 1, sizeof(Found));
        const uint64_t facts[] = {entry->size, entry->time};
        search->all[search->count++] =
            (Found){path_below(search->arena, search->folder.name, entry->name),
                    path_below(search->arena, search->folder.path, entry->name),
                    hash_bytes(0, facts, sizeof facts), entry->is_folder};
    }
}

static int depth_of(const char *name) {
    int depth = 0;
    for (; *name != '\0'; name++) {
        depth += *name == '/';
    }
    return depth;
}

static bool look_into(Search *search, Found folder) {
    if (depth_of(folder.name) > DEEPEST_FOLDER) {
        return problem_set(
            search->problem, folder.path, 0,
            TRANSLATABLE("folders go more than {most} deep: does a link lead round in a circle?"),
            WITH(NUMBER("most", DEEPEST_FOLDER)));
    }
    search->folder = folder;
    return system_list(folder.path, note_entry, search) ||
           problem_set(
               search->problem, folder.path, 0,
               TRANSLATABLE(
                   "cannot open this as a folder: check that it exists and that you may read it"),
               NULL);
}

// For a File or a Found, which both begin with their name.
static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static Finds finds_of(Search *search, bool with_folders) {
    Found *all = arena_zeroed(search->arena, sizeof *all * (size_t)search->count);
    int count = 0;
    for (int i = 0; i < search->count; i++) {
        if (with_folders || !search->all[i].is_folder) {
            all[count++] = search->all[i];
        }
    }
    free(search->all);
    qsort(all, (size_t)count, sizeof *all, by_name);
    return (Finds){all, count};
}

bool files_below(const char *folder, Arena *arena, Finds *finds, Problem *problem) {
    Search search = {.arena = arena, .problem = problem};
    bool is_fine = folder == NULL || look_into(&search, (Found){.name = "lessons", .path = folder});
    for (int i = 0; is_fine && i < search.count; i++) {
        is_fine = !search.all[i].is_folder || look_into(&search, search.all[i]);
    }
    *finds = finds_of(&search, false);
    return is_fine;
}

bool files_in(const char *folder, Arena *arena, Finds *finds, Problem *problem) {
    Search search = {.arena = arena, .problem = problem};
    const bool is_fine = look_into(&search, (Found){.name = "", .path = folder});
    *finds = finds_of(&search, true);
    return is_fine;
}

static const char *program_folder(Arena *arena) {
    char *own = SDL_GetBasePath();
    const char *folder = own ? arena_copy(arena, own, strlen(own)) : NULL;
    SDL_free(own);
    return folder;
}

bool files_is_named(const char *path, const char *stem) {
    const char *name = last_part_of(path);
    return strlen(name) == strlen(stem) + yaml_ending_length(name) &&
           yaml_ending_length(name) > 0 && SDL_strncasecmp(name, stem, strlen(stem)) == 0;
}

static const char *settings_in(const char *folder, Arena *arena) {
    if (folder == NULL) {
        return NULL;
    }
    const char *usual = path_below(arena, folder, "settings.yaml");
    if (system_exists(usual)) {
        return usual;
    }
    Problem ignored;
    Search search = {.arena = arena, .problem = &ignored};
    look_into(&search, (Found){.name = "", .path = folder});
    const Finds finds = finds_of(&search, false);
    for (int i = 0; i < finds.count; i++) {
        if (files_is_named(finds.all[i].path, "settings")) {
            return finds.all[i].path;
        }
    }
    return NULL;
}

const char *files_settings(Arena *arena) {
    const char *beside = settings_in(program_folder(arena), arena);
    return beside ? beside : settings_in(system_settings_folder(arena), arena);
}

const char *files_lessons_folder(const char *lessons, Arena *arena) {
    const char *home = lessons != NULL ? NULL : program_folder(arena);
    const char *beside = home ? path_below(arena, home, "lessons") : NULL;
    return beside != NULL && system_is_folder(beside) ? beside : lessons;
}

static char *with_ending(const char *name, size_t old_length, const char *ending, Arena *arena) {
    const size_t size = strlen(name) + strlen(ending) + 1;
    char *changed = arena_zeroed(arena, size);
    snprintf(changed, size, "%.*s%s", (int)(strlen(name) - old_length), name, ending);
    return changed;
}

// Whether the built-in lessons have this file, or one as deep in the same first folder.
static bool has_a_place(const char *name) {
    const size_t top = strlen("lessons/");
    const size_t length = top + strcspn(name + top, "/") + 1;
    for (int i = 0; i < built_in_data.count; i++) {
        const char *built_in = built_in_data.files[i].name;
        if (strncmp(built_in, name, length) == 0 && depth_of(built_in) == depth_of(name)) {
            return true;
        }
    }
    return false;
}

const char *files_lesson_name(const Found *found, Arena *arena) {
    const char *name = found->name;
    const bool is_font = has_ending(name, ".ttf");
    if ((is_font || po_ending_length(name) > 0) && depth_of(name) == 1) {
        char *plain = is_font ? with_ending(name, strlen(".ttf"), ".ttf", arena)
                              : with_ending(name, po_ending_length(name), ".po", arena);
        for (char *at = plain; strchr("-_.", *at) == NULL; at++) {
            *at = (char)SDL_tolower(*at); // the language, but not its country
        }
        return plain;
    }
    const size_t ending = yaml_ending_length(name);
    char *plain = with_ending(name, ending, ending > 0 ? ".yaml" : "", arena);
    name_to_lower(plain);
    return (ending > 0 || has_ending(name, ".pot")) && has_a_place(plain) ? plain : NULL;
}

uint64_t files_stamp(const char *lessons) {
    Arena arena = {0};
    Problem problem;
    Finds finds;
    files_below(files_lessons_folder(lessons, &arena), &arena, &finds, &problem);
    uint64_t stamp = 0;
    for (const Found *found = finds.all; found < finds.all + finds.count; found++) {
        if (files_lesson_name(found, &arena) != NULL) {
            stamp = hash_text(stamp ^ found->stamp, found->name);
        }
    }
    arena_free(&arena);
    return stamp;
}

// The files of the folder come first, so `own` is all that a name can clash with.
static bool gather_file(const Found *found, const char *name, const FileSet *own, Arena *arena,
                        File *file, Problem *problem) {
    const File *twin = file_find(own, name);
    if (twin != NULL) {
        return problem_set(
            problem, found->path, 0,
            TRANSLATABLE("this file and {other} stand for the same one; remove one of them"),
            WITH(TEXT("other", last_part_of(twin->path))));
    }
    const bool is_read = files_read(found->path, arena, file, problem);
    file->name = name;
    return is_read;
}

bool files_gather(const char *lessons, Arena *arena, FileSet *set, Problem *problem) {
    Finds finds;
    bool is_fine = files_below(files_lessons_folder(lessons, arena), arena, &finds, problem);
    File *files = arena_zeroed(arena, (size_t)(finds.count + built_in_data.count) * sizeof *files);
    *set = (FileSet){files, 0};
    for (int i = 0; is_fine && i < finds.count; i++) {
        const char *name = files_lesson_name(&finds.all[i], arena);
        is_fine = name == NULL ||
                  gather_file(&finds.all[i], name, set, arena, &files[set->count], problem);
        set->count += is_fine && name != NULL;
    }
    const FileSet own = *set;
    for (int i = 0; i < built_in_data.count; i++) {
        if (file_find(&own, built_in_data.files[i].name) == NULL) {
            files[set->count++] = built_in_data.files[i];
        }
    }
    qsort(files, (size_t)set->count, sizeof *files, by_name);
    return is_fine;
}

// Colons part the locales in the list, which may be NULL.
static int language_in_list(Names codes, const char *list) {
    int language = -1;
    while (language < 0 && list != NULL) {
        language = names_find_language(codes, list);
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
        language = names_find_language(codes, locale);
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
