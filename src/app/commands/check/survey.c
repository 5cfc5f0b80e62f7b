#include "app/commands/check/survey.h"

#include "base/strings.h"
#include "content/file_text.h"
#include "content/formats/examples.h"
#include "content/formats/puzzle.h"
#include "content/formats/worksheet.h"
#include "content/predict/deal.h"
#include "platform/files.h"
#include "views/instruments.h"

#include <string.h>

static const char EMPTY_PAGE[] = "map: .\n";

typedef struct {
    File *all;
    int count;
} Candidates;

static Candidates without_translations(Survey *survey) {
    const FileSet *found = &survey->files;
    Candidates files = {arena_zeroed(&survey->arena, sizeof(File) * (size_t)found->count), 0};
    for (int i = 0; i < found->count; i++) {
        if (!has_ending(found->files[i].name, ".po")) {
            files.all[files.count++] = found->files[i];
        }
    }
    return files;
}

static File *blamed_file(Candidates *files, const Problem *problem) {
    for (int i = 0; i < files->count; i++) {
        if (problem_is_in(problem, files->all[i].path)) {
            return &files->all[i];
        }
    }
    return NULL;
}

// Other files may name the broken one, so something takes its place where possible.
static bool set_aside(Candidates *files, File *file) {
    const File *built_in = file_find(&built_in_data, file->name);
    const bool is_page = starts_with(file->name, "lessons/chapters/") &&
                         strcmp(strrchr(file->name, '/'), "/chapter.yaml") != 0;
    if (is_page && file->bytes != EMPTY_PAGE) {
        *file = (File){file->name, file->path, EMPTY_PAGE, sizeof EMPTY_PAGE - 1};
    } else if (built_in == NULL) {
        memmove(file, file + 1, sizeof *file * (size_t)(files->all + --files->count - file));
    } else if (!is_page && strcmp(file->bytes, built_in->bytes) != 0) {
        *file = *built_in;
    } else {
        return false;
    }
    return true;
}

static bool read_what_is_sound(Survey *survey) {
    Candidates files = without_translations(survey);
    for (;;) {
        Problem problem;
        library_free(&survey->library);
        survey->library = (Library){.files = {files.all, files.count}};
        if (library_read(&survey->library, instrument_names(), &problem)) {
            return true;
        }
        problems_take(survey->problems, &problem);
        File *blamed = blamed_file(&files, &problem);
        if (blamed == NULL || !set_aside(&files, blamed)) {
            return false;
        }
    }
}

bool survey_open(Survey *survey, const char *folder) {
    Problem problem;
    if (!files_gather(folder, &survey->arena, &survey->files, &problem)) {
        problems_take(survey->problems, &problem);
        return false;
    }
    if (!read_what_is_sound(survey)) {
        return false;
    }
    worksheets_read(&survey->library, &survey->library.phrases, &survey->library.arena,
                    survey->problems);
    examples_check(&survey->library, survey->problems);
    predictions_check(&survey->library, survey->problems);
    puzzles_check(&survey->library, survey->problems);
    survey->english = catalogue_of_english(survey, 0);
    return true;
}

void survey_close(Survey *survey) {
    catalogue_free(survey->english);
    library_free(&survey->library);
    arena_free(&survey->arena);
}

// The file may fold and quote its text, so this looks for the longest beginning that is there.
static int line_of_text(const File *file, const char *text) {
    Arena arena = {0};
    const char *whole = file_text(file, NULL, &arena, &(Problem){0});
    const char *found = NULL;
    char start[64];
    for (int length = snprintf(start, sizeof start, "%.60s", text); whole && !found && length > 0;
         length--) {
        start[length] = '\0';
        found = strstr(whole, start);
    }
    const int line = found ? line_at(whole, (size_t)(found - whole)) : 1;
    arena_free(&arena);
    return line;
}

Place place_of_phrase(const Survey *survey, const Phrase *phrase) {
    const bool is_outside = survey->scene_file != NULL && phrase->file == survey->scene_file->name;
    const File *file =
        is_outside ? survey->scene_file : file_find(&survey->library.files, phrase->file);
    return file ? (Place){file->path, line_of_text(file, phrase->english)}
                : (Place){phrase->file, 1};
}
