#include "app/loading.h"

#include "base/strings.h"
#include "platform/files.h"
#include "views/instruments.h"

#include <string.h>

enum { MOST_BROKEN_FILES = 8 };

bool open_library(const char *folder, Library *library, Problem *problem) {
    *library = (Library){0};
    return files_gather(folder, &library->arena, &library->files, problem) &&
           library_read(library, instrument_names(), problem);
}

// Puts the last good text in the place of the file that `problem` is about. False if there is no
// such text; a new catalogue counts as empty.
static bool go_back(Library *library, const FileSet *good, bool only_catalogues,
                    const Problem *problem) {
    const FileSet set = library->files;
    for (int i = 0; i < set.count; i++) {
        const File *file = &set.files[i];
        if (!problem_is_in(problem, file->path)) {
            continue;
        }
        const File *old = file_find(good, file->name);
        if (!has_ending(file->name, ".po") && (old == NULL || only_catalogues)) {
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

bool open_library_forgivingly(const char *folder, const FileSet *good, bool only_catalogues,
                              Library *library, Problem *problem) {
    problem->text[0] = '\0';
    bool is_read = open_library(folder, library, problem);
    Problem latest = *problem;
    for (int i = 0;
         !is_read && i < MOST_BROKEN_FILES && go_back(library, good, only_catalogues, &latest);
         i++) {
        const Library bare = {.arena = library->arena, .files = library->files};
        library->arena = (Arena){0};
        library_free(library);
        *library = bare;
        is_read = library_read(library, instrument_names(), &latest);
    }
    if (!is_read && only_catalogues) {
        *problem = latest;
    }
    return is_read;
}

bool open_library_despite_catalogues(const char *folder, Library *library, Problem *problem) {
    return open_library_forgivingly(folder, &built_in_data, true, library, problem);
}
