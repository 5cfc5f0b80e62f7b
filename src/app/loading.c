#include "app/loading.h"

#include "base/strings.h"
#include "platform/files.h"
#include "views/instruments.h"

#include <string.h>

enum { MOST_BROKEN_FILES = 8 };

bool open_library_unchecked(const char *folder, Library *library, Problem *problem) {
    *library = (Library){0};
    library->is_built_in = files_lessons_folder(folder, &library->arena) == NULL;
    return files_gather(folder, &library->arena, &library->files, problem) &&
           library_read(library, instrument_names(), problem);
}

static bool is_among(const File *file, const FileSet *set) {
    const File *twin = file_find(set, file->name);
    return twin != NULL && twin->size == file->size &&
           (twin->bytes == file->bytes || memcmp(twin->bytes, file->bytes, file->size) == 0);
}

static bool read_changed_catalogues(const Library *library, const FileSet *good, Problem *problem) {
    for (int i = 0; i < library->language_count; i++) {
        const Language *language = &library->languages[i];
        if (language->file != NULL && !is_among(language->file, good)) {
            library_catalogue(library, i);
        }
        if (language->problem.text[0] != '\0') {
            *problem = language->problem;
            return false;
        }
    }
    return true;
}

bool open_library(const char *folder, Library *library, Problem *problem) {
    return open_library_unchecked(folder, library, problem) &&
           read_changed_catalogues(library, &built_in_data, problem);
}

// Puts the last good text in the place of the file that `problem` is about. False if there is no
// such text; a new catalogue counts as empty.
static bool go_back(Library *library, const FileSet *good, const Problem *problem) {
    const FileSet set = library->files;
    for (int i = 0; i < set.count; i++) {
        const File *file = &set.files[i];
        if (!problem_is_in(problem, file->path)) {
            continue;
        }
        const File *old = file_find(good, file->name);
        if (!has_ending(file->name, ".po") && old == NULL) {
            return false;
        }
        File *files = arena_zeroed(&library->arena, sizeof(File) * (size_t)set.count);
        memcpy(files, set.files, sizeof(File) * (size_t)set.count);
        files[i] = file_copy(old ? old : &(File){file->name, file->path, "", 0}, &library->arena);
        library->files.files = files;
        return true;
    }
    return false;
}

bool open_library_forgivingly(const char *folder, const FileSet *good, Library *library,
                              Problem *problem) {
    problem->text[0] = '\0';
    bool is_read = open_library_unchecked(folder, library, problem) &&
                   read_changed_catalogues(library, good, problem);
    Problem latest = *problem;
    for (int i = 0; !is_read && i < MOST_BROKEN_FILES && go_back(library, good, &latest); i++) {
        const Library bare = {.arena = library->arena, .files = library->files};
        library->arena = (Arena){0};
        library_free(library);
        *library = bare;
        is_read = library_read(library, instrument_names(), &latest) &&
                  read_changed_catalogues(library, good, &latest);
    }
    return is_read;
}
